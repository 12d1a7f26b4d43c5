import type { BoardProps } from "../../../ui/web/game-view.ts";
import type { Intent } from "../controls/intent.ts";
import type { Model } from "../controls/model.ts";

export type Props = BoardProps<Model, Intent>;
