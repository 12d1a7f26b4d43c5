import type { Desk } from "../../app/lobby/model.ts";
import type { MemberSummary, Message } from "../../rooms/messages.ts";
import { presentMembers } from "../../rooms/wording.ts";
import { truncate, wrap } from "../../text/layout.ts";
import { count } from "../../text/phrases.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import { largeText } from "../../ui/terminal/large-text.ts";
import { type Line, lineWidth, span } from "../../ui/terminal/line.ts";
import {
  drawSprite,
  drawSpriteFitted,
  fittingScale,
  spriteSize,
} from "../../ui/terminal/sprite.ts";
import { Style } from "../../ui/terminal/style.ts";
import { hueOf } from "./lanes.ts";
import { drawQrCode } from "./qr-code.ts";

const leastTextWidth = 40;

function memberLine(member: MemberSummary, myId: number | undefined): Line {
  const { id, name, score, watching, presence } = member;
  const marks = [
    id === myId && "you",
    watching && "watching",
    presence === "away" && "away",
    score > 0 && count(score, "point"),
  ];
  const said = marks.filter(Boolean).join(", ");
  return [
    span(`${watching ? "○" : "●"} ${name}`, hueOf(id) | Style.verbatim),
    span(said && ` ${said}`, Style.muted),
  ];
}

/** In as many columns as they need and the frame has. */
function drawMembers(frame: Frame, lines: readonly Line[]): void {
  if (frame.height < 1) return;
  const width = Math.max(...lines.map(lineWidth)) + 2;
  const room = Math.max(1, Math.floor((frame.width + 2) / width)) * frame.height;
  const more = span(`and ${lines.length - room + 1} more`, Style.muted);
  const shown = lines.length > room ? [...lines.slice(0, room - 1), more] : lines;
  for (const [index, line] of shown.entries()) {
    frame.write(Math.floor(index / frame.height) * width, index % frame.height, line);
  }
}

function invitationLines(
  { links: [link = "", ...others], options, isLocked }: Desk,
  width: number,
): Line[] {
  return [
    isLocked
      ? span("The room is locked. Esc can unlock it.", Style.warning)
      : span("Open this link, or give it to coinop join:", Style.muted),
    ...wrap(link, width).map((part) => span(part, Style.accent | Style.bold)),
    ...others.slice(0, 2).map((other) => span(truncate(`or ${other}`, width), Style.muted)),
    "",
    ...wrap(options.join(" · "), width).slice(0, 3),
  ];
}

/** Draws texts in block capitals where they fit, each in at most `rows`, and gives the rows taken. */
function drawHeadings(frame: Frame, texts: readonly string[], rows: number): number {
  let y = 0;
  for (const text of texts) {
    const sprite = largeText(text);
    const scale = sprite ? fittingScale(sprite, { width: frame.width, height: rows }) : 0;
    if (sprite && scale > 0) drawSprite(frame, 0, y, sprite, { scale, tint: Style.accent });
    else frame.write(0, y, text, Style.accent | Style.bold);
    y += (sprite && scale > 0 ? spriteSize(sprite, scale).height : 1) + 1;
  }
  return y;
}

/** The room before a round: how to join it, for the host, and who is in it. */
export function drawLobby(
  body: Frame,
  room: Message<"room">,
  myId: number | undefined,
  invitation?: Desk,
): void {
  const page = body.centred({
    width: Math.min(body.width - 2, invitation ? 170 : 70),
    height: body.height,
  });
  const qrRoom = page.region({
    x: 0,
    y: 0,
    width: Math.min(page.width - leastTextWidth - 3, page.width / 2),
    height: page.height,
  });
  const qrWidth = invitation ? drawQrCode(qrRoom, invitation.links[0] ?? "") : 0;
  const x = qrWidth > 0 ? qrWidth + 3 : 0;
  const margin = Math.floor(page.height / 10);
  const text = page.region({
    x,
    y: margin,
    width: page.width - x,
    height: page.height - 2 * margin,
  });

  const [address = "", code = ""] =
    invitation?.links[0]?.replace(/^http:\/\/|\/(?=#)/g, "").split("#") ?? [];
  // On a projector, what a class has to copy is what must be read from afar.
  const isProjected = invitation && text.height >= 30;
  const top = isProjected
    ? drawHeadings(text, [address, code], 6)
    : drawHeadings(text, [room.game], 3);

  const members = presentMembers(room);
  const lines = [
    ...(invitation
      ? invitationLines(invitation, text.width)
      : wrap("You are in. The host starts the round.", text.width)),
    "",
    span(`${count(members.length, "person", "people")} here`, Style.bold),
  ];
  text.writeLines(0, top, lines);
  const list = text.region({ x: 0, y: top + lines.length, width: text.width, height: text.height });
  drawMembers(
    list,
    members.map((member) => memberLine(member, myId)),
  );
}

export function drawCountdown(body: Frame, seconds: number, game: string): void {
  const digit = largeText(String(seconds));
  const room = body.centred({ width: body.width, height: Math.floor(body.height * 0.6) });
  if (digit) drawSpriteFitted(room, digit, { tint: Style.accent });
  body.writeCentred(body.height - 2, `Get ready for ${game}`, Style.bold);
}
