import { once } from "node:events";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";

const USER = "hintling@example.org";
const PASSWORD = "p@ss#word";

function unquoted(printable) {
  return printable.replaceAll("=\r\n", "").replace(/=([\dA-F]{2})/g, (_, hex) => String.fromCharCode(`0x${hex}`));
}

/** A real SMTP server on loopback. It wants a password, and has no mailbox for nobody@. */
export async function startMailServer() {
  const mails = [];
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    allowInsecureAuth: true,
    closeTimeout: 100,
    onAuth: ({ username, password }, _, done) =>
      username === USER && password === PASSWORD ? done(null, { user: USER }) : done(new Error("Wrong password")),
    onRcptTo: ({ address }, _, done) => done(address.startsWith("nobody@") ? new Error("No such user") : null),
    async onData(stream, { envelope }, done) {
      mails.push({ to: envelope.rcptTo[0].address, source: unquoted(await text(stream)) });
      done();
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const login = [USER, PASSWORD].map(encodeURIComponent).join(":");
  return {
    settings: { SMTP_URL: `smtp://${login}@127.0.0.1:${server.server.address().port}` },
    mails,
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
