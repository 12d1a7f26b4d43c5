import { Download } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { FilledSheet } from "../../classroom/site-grades.ts";
import { count } from "../../text/phrases.ts";
import { Button } from "../../ui/web/button.tsx";
import { Fold } from "../../ui/web/fields.tsx";
import { Message } from "../../ui/web/message.tsx";
import { download } from "../../ui/web/transfer.ts";

interface DownloadsProps {
  readonly site: string | undefined;
  readonly sheetName: string | undefined;
  readonly filled: FilledSheet | undefined;
  /** The name of coinop's own grade book, without its ending. */
  readonly name: string;
  csv(): string;
  readonly children?: ComponentChildren;
}

/** The grade books: coinop's own, and the site's once it is filled in. */
export function Downloads({ site, sheetName, filled, name, csv, children }: DownloadsProps) {
  return (
    <>
      <div class="row">
        {filled && (
          <Button
            look="primary"
            icon={Download}
            onClick={() => download(`filled-${sheetName}`, [filled.text])}
          >
            Grade book for {site}
          </Button>
        )}
        <Button
          look={filled ? undefined : "primary"}
          icon={Download}
          onClick={() => download(`${name}.csv`, [csv()])}
        >
          Grade book with notes
        </Button>
        {children}
      </div>
      {filled && (
        <Message tone={filled.notices.length > 0 ? "warning" : "good"}>
          {count(filled.filled, "grade is", "grades are")} filled in for {site}.
          {filled.notices.length > 0 && (
            <Fold label={`${count(filled.notices.length, "thing")} to check before you import it`}>
              <ul class="marked-notes">
                {filled.notices.map((notice) => (
                  <li key={notice}>{notice}</li>
                ))}
              </ul>
            </Fold>
          )}
        </Message>
      )}
    </>
  );
}
