import { useState } from 'react';
import { language, toast, useCatalogue, useGuild, useRead } from '../../game/index.js';
import { Action, Countdown } from '../../parts/index.js';

function languageName(tag: string) {
  try {
    return new Intl.DisplayNames(tag, { type: 'language' }).of(tag);
  } catch {
    // A pack may give a locale any id.
    return tag;
  }
}

function Rename() {
  const guild = useGuild();
  const terms = useRead('guild.name', {}).data;
  const [typed, setTyped] = useState(guild.name);
  const name = typed.trim();
  return (
    <form className="card stack" onSubmit={(event) => event.preventDefault()}>
      <h3>Your guild's name</h3>
      <div className="row">
        <input
          className="grow"
          aria-label="Name"
          maxLength={32}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Action
          type="submit"
          tone="gold"
          op="guild.rename"
          input={{ name }}
          price={terms?.cost}
          disabled={name.length < 2 || name === guild.name || !terms || terms.waitUntil !== null}
          onDone={() => toast('Your guild has a new name.')}
        >
          Rename
        </Action>
      </div>
      <Countdown label="It can be renamed again in" to={terms?.waitUntil} />
    </form>
  );
}

export function Settings() {
  const { locale } = useCatalogue();
  const locales = useRead('content.release', {}).data?.locales ?? [];
  const chosen = locales.find((tag) => tag === locale) ?? locales.find((tag) => locale.startsWith(`${tag}-`));
  return (
    <div className="page narrow">
      <h1>Your guild</h1>
      <Rename />
      {locales.length > 0 && (
        <label className="card row">
          <b className="grow">Names and descriptions</b>
          <select value={chosen ?? 'und'} onChange={(event) => language.set(event.target.value)}>
            <option value="und">Original</option>
            {locales.map((tag) => (
              <option key={tag} value={tag}>
                {languageName(tag)}
              </option>
            ))}
          </select>
        </label>
      )}
      <div className="card stack tight">
        <h3>Your guild's id</h3>
        <code>{useGuild().id}</code>
        <small className="muted">
          Give it to support if you need help. This browser holds the only key to the guild, so clearing its data loses
          it.
        </small>
      </div>
    </div>
  );
}
