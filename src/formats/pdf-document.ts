import PDFDocument from 'pdfkit';
import type { Sink } from '../draw/sink.ts';
import { joinBytes } from './bytes.ts';
import type { Figure } from './picture.ts';

/** Paths are written in whole numbers of this many to a unit, which are short and compress well. */
const STEPS = 100;

/** PDF path operators as text. PDFKit's own path calls cost too much to make one for each wall. */
class PdfPath implements Sink {
  data = '';

  private point(x: number, y: number): string {
    return `${Math.round(x * STEPS)} ${Math.round(y * STEPS)} `;
  }

  moveTo(x: number, y: number): void {
    this.data += `${this.point(x, y)}m\n`;
  }

  lineTo(x: number, y: number): void {
    this.data += `${this.point(x, y)}l\n`;
  }

  /** PDF has no arcs: each eighth of a turn becomes a cubic curve. */
  arc(x: number, y: number, radius: number, from: number, to: number): void {
    const pieces = Math.ceil(Math.abs(to - from) / (Math.PI / 4));
    const sweep = (to - from) / pieces;
    const handle = (4 / 3) * Math.tan(sweep / 4);
    const beside = (angle: number, along: number): string => {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      return this.point(x + radius * (cos - along * sin), y + radius * (sin + along * cos));
    };
    for (let piece = 0; piece < pieces; piece++) {
      const [start, end] = [from + sweep * piece, from + sweep * (piece + 1)];
      this.data += `${beside(start, handle)}${beside(end, -handle)}${beside(end, 0)}c\n`;
    }
  }

  closePath(): void {
    this.data += 'h\n';
  }
}

/** Figures whose origin lies at `x,y` on the page, at `scale` points to their unit. */
export interface Placement {
  x: number;
  y: number;
  scale: number;
}

/** A PDF that hands over its bytes as it goes. The same content always gives the same bytes. */
export class Pdf {
  readonly document: PDFKit.PDFDocument;
  private readonly written: Uint8Array[] = [];
  private readonly ended: Promise<void>;
  private forms = 0;

  constructor(info: { Title?: string } = {}, lang?: string) {
    // With no font named, PDFKit would load Helvetica, which it cannot find in a browser.
    const font = null as unknown as string;
    const stamp = { Creator: 'Migong', CreationDate: new Date(0) };
    this.document = new PDFDocument({ autoFirstPage: false, font, lang, info: { ...info, ...stamp } });
    // PDFKit must have a date, but writes only the keys that it can list.
    Object.defineProperty(this.document.info, 'CreationDate', { enumerable: false });
    this.document.on('data', (chunk) => this.written.push(chunk));
    this.ended = new Promise((resolve, reject) => this.document.on('end', resolve).on('error', reject));
  }

  /** Each long path goes out at once as a form of its own, where a page would hold them all until it ends. */
  paint({ colour, line, draw }: Figure, { x, y, scale }: Placement): void {
    const { document } = this;
    const path = new PdfPath();
    draw(path);
    if (path.data === '') return;
    let content = path.data + (line ? 'S' : 'f');
    if (content.length > 20_000) {
      const form = document.ref({ Type: 'XObject', Subtype: 'Form', BBox: [-1e7, -1e7, 1e7, 1e7], Resources: {} });
      form.end(new TextEncoder().encode(content));
      document.page.xobjects[`Path${++this.forms}`] = form;
      content = `/Path${this.forms} Do`;
    }
    document.save().transform(scale / STEPS, 0, 0, scale / STEPS, x, y);
    if (line)
      document
        .strokeColor(colour)
        .lineWidth(line * STEPS)
        .lineCap('round')
        .lineJoin('round');
    else document.fillColor(colour);
    document.addContent(content).restore();
  }

  /** The bytes written since the last call. */
  take(): Uint8Array {
    const bytes = joinBytes(this.written);
    this.written.length = 0;
    return bytes;
  }

  async finish(): Promise<Uint8Array> {
    this.document.end();
    await this.ended;
    return this.take();
  }
}
