import PostalMime, { type Email } from 'postal-mime';
import { handInsIn, type HandIn } from '../../../model/course/teaching/pasted.ts';
import { fileText } from '../../../model/formats/encoding.ts';

const MAX_MEGABYTES = 50;
const NO_LINK =
  'This file has no link in it. Unpack a zip, and save a spreadsheet as CSV and a mail as .eml.';

/** The hand-ins in a text and in files. A file that has none gets a row that says why. */
export async function handInsOf(text: string, files: readonly File[]): Promise<HandIn[]> {
  if (files.reduce((sum, { size }) => sum + size, text.length) > MAX_MEGABYTES * 1e6)
    throw new RangeError(`At most ${MAX_MEGABYTES} MB of text and files can be marked at once.`);
  const inFiles = await Promise.all(
    files.map(async (file): Promise<HandIn[]> => {
      const refused = (problem: string): HandIn[] => [{ name: file.name, work: null, problem }];
      try {
        const found = await handInsInFile(file);
        return found.length > 0 ? found : refused(NO_LINK);
      } catch (error) {
        return refused(error instanceof RangeError ? error.message : 'It could not be read.');
      }
    }),
  );
  return [...handInsIn(text), ...inFiles.flat()];
}

async function handInsInFile(file: File): Promise<HandIn[]> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (/\.eml$/i.test(file.name)) return handInsInMail(await PostalMime.parse(bytes));
  // A file may be named after its student, but a table is named after the class.
  return handInsIn(fileText(bytes), file.name.replace(/.*\.[ct]sv$|\.\w+$/i, ''));
}

/** A mail has its text twice, and one of the two may have lost the link. */
function handInsInMail({ from, text = '', html = '', attachments }: Email): HandIn[] {
  const read = (body: string): HandIn[] =>
    handInsIn(`From: ${from?.name || from?.address || ''}\n${body}`);
  const whole = (found: HandIn[]): number => found.filter(({ work }) => work).length;
  const [plain, rich] = [read(text), read(html)];
  const attached = attachments.flatMap(({ content }) =>
    read(typeof content === 'string' ? content : fileText(new Uint8Array(content))),
  );
  return [...(whole(rich) > whole(plain) ? rich : plain), ...attached];
}
