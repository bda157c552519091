import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** A certificate for `localhost` that is its own authority, as no public one would have signed it. */
export function privateCertificate(dir: string, name = 'server') {
  const [cert, key] = [join(dir, `${name}.crt`), join(dir, `${name}.key`)];
  const subject = ['-subj', `/CN=${name}`, '-addext', 'subjectAltName=DNS:localhost'];
  const newKey = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes', '-keyout', key];
  execFileSync('openssl', ['req', '-x509', ...newKey, ...subject, '-out', cert], { stdio: 'pipe' });
  return { cert, key };
}
