import { commands, ConfigurationTarget, window, workspace, type Disposable, type Memento } from 'vscode';
import { DidChangeConfigurationNotification, type BaseLanguageClient } from 'vscode-languageclient';
import { ClientCommands } from '../../server/src/protocol';

const IGNORED = 'ignored';

/** “Ignore this” and the personal word list. Ignored phrases stay out of the settings, which may be synced elsewhere. */
export class Dismissals {
  constructor(private readonly state: Memento) {}

  /** The `seder` settings as the server reads them. */
  withSettings(): object {
    const settings = workspace.getConfiguration('seder');
    return {
      sensitivity: settings.get('sensitivity'),
      // VS Code gives a proxy, which cannot be sent to a web worker.
      checks: { ...settings.get<object>('checks') },
      words: settings.get('words'),
      ignored: this.ignored,
    };
  }

  commands(client: BaseLanguageClient): Disposable[] {
    const setIgnored = async (keys: string[]) => {
      await this.state.update(IGNORED, keys);
      await client.sendNotification(DidChangeConfigurationNotification.type, { settings: null });
    };
    return [
      commands.registerCommand(ClientCommands.ignore, (key: string) => setIgnored([...this.ignored, key])),
      commands.registerCommand(ClientCommands.addWord, (word: string) => {
        const settings = workspace.getConfiguration('seder');
        return settings.update(
          'words',
          [...(settings.inspect<string[]>('words')?.globalValue ?? []), word],
          ConfigurationTarget.Global,
        );
      }),
      commands.registerCommand('seder.forgetIgnored', async () => {
        await setIgnored([]);
        void window.showInformationMessage('Seder shows all of its findings again.');
      }),
    ];
  }

  private get ignored(): string[] {
    return this.state.get(IGNORED, []);
  }
}
