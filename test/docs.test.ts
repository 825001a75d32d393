import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { CODES } from '../server/src/core/feedback/codes';
import { folderOf, SEDER } from './support/programs';

const read = (path) => readFileSync(path, 'utf8');

describe('the manual and the manifest', () => {
  it('list every diagnostic code', () => {
    const page = read('docs/diagnostics.md').replace(/ +/g, ' ');
    for (const [code, marks] of Object.entries(CODES))
      assert.ok(page.includes(`| \`${code}\` | ${marks} |`), `${code}: run npm run docs`);
    const switches = JSON.parse(read('package.json')).contributes.configuration.properties['seder.checks'].properties;
    assert.deepEqual(
      Object.keys(switches).sort(),
      Object.keys(CODES)
        .filter((code) => !code.startsWith('file.'))
        .sort(),
    );
  });

  it('link only to files that exist', () => {
    for (const page of [
      'README.md',
      ...readdirSync('docs')
        .filter((name) => name.endsWith('.md'))
        .map((name) => `docs/${name}`),
    ]) {
      for (const [, link] of read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g))
        assert.ok(existsSync(join(dirname(page), link)), `${page}: ${link}`);
    }
  });

  it('give a set-up that works in Neovim', function () {
    if (process.platform === 'win32' || spawnSync('nvim', ['--version']).error) this.skip();
    const report = `vim.wait(20000, function() return #vim.diagnostic.get(0) > 0 end) local d = vim.diagnostic.get(0)[1] io.write(d.code, ' ', vim.fn.getline(d.lnum + 1):sub(d.col + 1, d.end_col))`;
    const cwd = folderOf({
      'init.lua': /```lua\n([^]*?)```/.exec(read('docs/command-line.md'))[1],
      'k.sederkey': '# a\n= קניתי ספר חדש.\n',
      'w.seder': 'key: k.sederkey\n# a\n> 😀 קניתי ספרים חדש.\n',
    });
    symlinkSync(SEDER, join(cwd, 'seder'));
    const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH, XDG_CACHE_HOME: cwd, XDG_STATE_HOME: cwd };
    const { stdout } = spawnSync(
      'nvim',
      ['--headless', '-n', '-i', 'NONE', '-u', 'init.lua', 'w.seder', '-c', `lua ${report}`, '-c', 'qa!'],
      { cwd, env, encoding: 'utf8' },
    );
    assert.equal(stdout, 'word.form ספרים');
  });
});
