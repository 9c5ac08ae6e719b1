// A maze copied out of a program: nested lists, a MATLAB matrix, a list of quoted rows, or a table with bars.
import { cutOff } from '../errors.ts';
import { checkLists, checkRowCount, MAX_ROWS } from '../limits.ts';
import type { Line } from './rows.ts';

const QUOTED_ROW = /^[^"']{0,60}?(["'])(.{3,}?)(?:\\n)?\1[\s,;+\\\])}]*(?:(?:\/\/|#).*)?$/;
const TABLE_ROW = /^\s*\|? ?[\w#.] ?\| ?[\w#.] ?\| ?[\w#.]/;
const INNERMOST_LIST = /[[{(]([^[\]{}()]*)[\]})]/g;

/** The rows of a literal as plain lines of text or CSV, or the lines as they are. */
export function unwrapped(text: string, lines: Line[]): Line[] {
  if (/[[{(]\s*[[{(]/.test(text.replace(/\[\]/g, ''))) {
    checkLists(text);
    const code = text.replace(/\/\/.*|([,[\]] *)# .*/g, '$1');
    const start = Math.max(0, code.search(/[[{(]\s*[[{(](?!\s*[[\]{(])/));
    const rows = [...code.slice(start).matchAll(INNERMOST_LIST)].map(([, row]) => row.replace(/\s*\n\s*/g, ' ').trim());
    checkRowCount(rows.length);
    const size = (row: string): number =>
      row
        .replace(/,$/, '')
        .replace(/\s*'\s*/g, '')
        .split(/,|\s+/).length;
    const alike = rows.filter((row) => row !== '' && size(row.replace(/,\s+/g, ',')) > 1);
    if (alike.length > 1) {
      const depth = code.replace(/[^[{(]/g, '').length - code.replace(/[^\]})]/g, '').length;
      if (depth > 0) throw cutOff('a bracket is never closed');
      // Only the outer list's own rows count, not a `start = (0, 0)` after it.
      const end = code.slice(start).search(/[\]})][\s,]*[\]})]/);
      const count = [...code.slice(start, start + end + 1).matchAll(INNERMOST_LIST)].length;
      const kept = end < 0 ? rows : rows.slice(0, count);
      return kept.map((row, index) => ({ text: row.replace(/'([^',]*)'/g, '"$1"'), number: index + 1 }));
    }
  }
  const matrix = /^[^[\]]{0,80}\[([^[\]]*;[^[\]]*)\][\s;]*$/.exec(text)?.[1];
  if (matrix) {
    const rows = matrix.split(/;\s*|\n/, MAX_ROWS + 1);
    checkRowCount(rows.length);
    return rows.map((row, index) => ({ text: row.trim(), number: index + 1 }));
  }
  const filled = lines.filter((line) => line.text.trim());
  if (filled.filter((line) => TABLE_ROW.test(line.text)).length > filled.length * 0.6) {
    const fields = (row: string): string => row.replace(/^\s*\||\|\s*$/g, '').replaceAll('|', ',');
    return lines.filter((line) => !line.text.includes('--')).map((line) => ({ ...line, text: fields(line.text) }));
  }
  if (!/["']/.test(text)) return lines;
  const quoted = lines.flatMap(({ text: line, number }) => {
    const row = line.length < 100_000 ? QUOTED_ROW.exec(line) : null;
    return row && !row[2].includes(row[1]) ? [{ text: row[2], number }] : [];
  });
  if (quoted.length > 1 && quoted.length * 2 > lines.filter((line) => line.text.trim()).length) return quoted;
  return lines.map((line) => ({ ...line, text: line.text.replace(/^.{0,60}(?:"""|''')(?=\S\S)|"""|'''/, '') }));
}
