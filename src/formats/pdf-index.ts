// `migong/pdf`: PDFs in Node or in a browser.
export { type Book, type BookJob, makeBook } from './book/book.ts';
export type { BookOptions } from './book/options.ts';
export { toPdf } from './pdf.ts';
