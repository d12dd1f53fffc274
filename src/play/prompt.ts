import { template } from "../foundry/system";
import { refusalText, t } from "../foundry/text";
import { Refusal } from "../ledger/refusal";

const { DialogV2 } = foundry.applications.api;

export interface Field {
  name: string;
  label: string;
  value: string;
  /** Makes it a list to choose from. */
  options?: { value: string; label: string }[];
}

export interface Question {
  title: string;
  text?: string;
  lines?: string[];
  confirm: string;
}

async function dialogFor(
  question: Question,
  extra: object = {},
): Promise<{ window: { title: string }; classes: string[]; position: { width: number }; content: string }> {
  const content = await foundry.applications.handlebars.renderTemplate(template("dialog"), {
    ...question,
    ...extra,
  });
  return {
    window: { title: question.title },
    classes: ["burning-world", "bw-dialog"],
    position: { width: 400 },
    content,
  };
}

export async function confirm(question: Question): Promise<boolean> {
  const answer = await DialogV2.confirm({
    ...(await dialogFor(question)),
    yes: { label: question.confirm },
    no: { label: t("cancel") },
  });
  return answer === true;
}

/** Asks until `read` accepts the answers. What was typed stays, beside the reason. Null if dismissed. */
export async function prompt<T>(
  question: Question,
  fields: Field[],
  read: (answer: (name: string) => string) => T,
  problem = "",
): Promise<T | null> {
  const answers: unknown = await DialogV2.input({
    ...(await dialogFor(question, { fields, problem })),
    ok: { label: question.confirm },
  });
  if (!answers || typeof answers !== "object") return null;
  const answer = (name: string): string => String(foundry.utils.getProperty(answers, name) ?? "");
  try {
    return read(answer);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const typed = fields.map((field) => ({ ...field, value: answer(field.name) }));
    return prompt(question, typed, read, refusalText(error));
  }
}
