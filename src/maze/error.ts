/** What kind of input was refused, for callers that word their own messages. */
export type MazeErrorReason = 'option' | 'limit' | 'damaged-code' | 'newer-code' | 'picture' | 'text' | 'file' | 'ends';

/** Bad input. The message says what was wrong and what would work. */
export class MazeError extends Error {
  override readonly name = 'MazeError';

  /** `option` names the option at fault; the message then starts with that name. */
  constructor(
    readonly reason: MazeErrorReason,
    message: string,
    readonly option?: string,
  ) {
    super(message);
  }
}

export function optionError(
  option: string,
  value: unknown,
  advice: string,
  reason: MazeErrorReason = 'option',
): MazeError {
  return new MazeError(reason, `${option} ${String(value).slice(0, 60)}: ${advice}`, option);
}

export function checkChoice<Choice extends string>(option: string, value: unknown, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  throw optionError(option, value, `choose one of ${choices.join(', ')}`);
}

export function checkRange(option: string, value: unknown, least: number, most: number): number {
  if (typeof value === 'number' && value >= least && value <= most) return value;
  throw optionError(option, value, `give a number from ${least} to ${most}`);
}
