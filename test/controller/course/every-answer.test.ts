// @vitest-environment happy-dom
// Seeded stories of a student's days. STORIES=50 tells more of them.
import { expect, test } from 'vitest';
import { storeChange } from '../../../src/controller/course/notebook.ts';
import { seededRandom } from '../../../src/model/random.ts';
import { fillStorage } from '../../support/page-browser.ts';
import { openCourse, otherTab, passes } from './student.ts';

const SEEDS = Array.from({ length: Number(process.env.STORIES ?? 2) }, (_, index) => index + 1);
const NAMES = ['win', 'loss'];
const STEPS = 24;

test.each(SEEDS)(
  'story %i loses no answer, and no link changes',
  { timeout: 60_000 },
  async (seed) => {
    const random = seededRandom(seed);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const student = await openCourse('course');
    const { page } = student;
    const other = otherTab();
    const story = [];
    const newCode = () => `${pick(['right!', 'wrong'])} ${story.length}`;

    const lastPass = {};
    const links = [{ link: 'exercise=win&code.win=a%20variant', holds: { win: 'a variant' } }];
    const backups = [[]];
    let makeRoom = null;

    /** Opens the student's own code. Whatever passes there is the last passing answer. */
    async function look(name) {
      await student.open(`exercise=${name}`);
      const code = await student.code();
      if (passes(code)) lastPass[name] = code;
      return code;
    }
    async function mend() {
      makeRoom?.();
      makeRoom = null;
      await page.wait(5000);
    }
    const actions = {
      type: async (name) => (await look(name), student.type(newCode())),
      startOver: async (name) => (await look(name), student.press('Start over')),
      async restore(name) {
        await look(name);
        if (student.versions().length > 0) await student.restore(pick(student.versions()));
      },
      otherTab(name) {
        const draft = { page: `exercise=${name}`, copy: null };
        storeChange(other.progress, { kind: 'edit', draft, file: name, text: newCode() });
      },
      async link(name) {
        const holds = { [name]: await look(name) };
        links.push({ holds, link: await student.copy() });
      },
      async handIn() {
        const holds = {};
        for (const name of NAMES) {
          const code = await look(name);
          if (other.progress.get(`code/${name}`, String)) holds[name] = code;
        }
        links.push({ holds, link: await student.handIn() });
      },
      async editLink() {
        await follow(pick(links), 'win');
        if (page.all('.code-editor').length === 0) return;
        await student.type(newCode());
        if (student.has('Run')) await student.press('Run');
      },
      async keepAsMine() {
        await student.open(pick(links).link);
        await student.press('Keep as mine', 'Keep it');
      },
      export: async () => backups.push(await other.store.export()),
      async import(name) {
        const later = { version: 1, key: `course/code/${name}`, savedAt: Date.now() + 1 };
        const entries = [...pick(backups), { ...later, value: newCode() }];
        // With no room the import says so, and holds what it took in memory.
        await other.store.import(entries).catch(() => expect(makeRoom).not.toBe(null));
      },
      async fill() {
        await mend();
        makeRoom = fillStorage({ databaseWorks: random() < 0.5 });
      },
      async reload() {
        // What no store would take is warned of, and cannot outlast the page.
        if (/not saved|cannot save/.test(document.body.textContent) || random() < 0.3) await mend();
        await student.reload('course');
      },
    };

    async function follow({ link }, name) {
      await student.open(link.replace(/^[^&]+/, `exercise=${name}`));
    }
    async function check() {
      const told = story.join(', ');
      const shown = {};
      for (const name of NAMES) {
        shown[name] = await look(name);
        if (lastPass[name])
          expect([shown[name], ...student.versions()], told).toContain(lastPass[name]);
      }
      await student.open('course');
      for (const name of NAMES)
        expect(student.progress(`exercise=${name}`)[0] === 'Done', told).toBe(passes(shown[name]));

      const [sent, name] = [pick(links), pick(NAMES)];
      await follow(sent, name);
      const code = page.all('.code-editor').length > 0 ? await student.code() : undefined;
      expect([code, student.versions()], told).toEqual([sent.holds[name], []]);
    }

    for (let step = 0; step < STEPS; step++) {
      const [action, name] = [pick(['type', 'type', ...Object.keys(actions)]), pick(NAMES)];
      story.push(`${action} ${name}`);
      await actions[action](name);
      await page.wait(400);
      await check();
    }
    await mend();
  },
);
