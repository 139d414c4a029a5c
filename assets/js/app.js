const POLL_MS = 3000;
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

function enableCopy(button) {
  button.hidden = !navigator.clipboard;
  button.addEventListener('click', async () => {
    await navigator.clipboard.writeText(button.previousElementSibling.textContent);
    button.textContent = 'Copied';
    setTimeout(() => {
      button.textContent = 'Copy';
    }, 1500);
  });
}

function offerZone(offer) {
  if (/^(UTC|Etc\/|[+-])/.test(zone) || localStorage.getItem('keep-utc')) return;
  offer.querySelector('[name=timezone]').value = zone;
  offer.querySelector('[type=submit]').textContent = `Use ${zone.replaceAll('_', ' ')}`;
  offer.querySelector('[type=button]').addEventListener('click', () => {
    localStorage.setItem('keep-utc', 'yes');
    offer.hidden = true;
  });
  offer.hidden = false;
}

const contentOf = (element) => element.innerHTML.replace(/name="_once" value="[^"]*"/g, '');

/** Keeps an element as the server would now render it, until the server drops its `data-poll`. */
async function poll(element) {
  for (let waiting = true; waiting; ) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const response = !document.hidden && (await fetch(location.href).catch(() => undefined));
    if (!response?.ok) continue;
    const fresh = new DOMParser().parseFromString(await response.text(), 'text/html').getElementById(element.id);
    if (fresh && contentOf(fresh) !== contentOf(element)) element.replaceChildren(...fresh.childNodes);
    waiting = fresh?.hasAttribute('data-poll');
  }
}

/** A first sign-in through Google can lead straight back to the client, with no page on which to offer the zone. */
function nameZoneForSignIn() {
  const [prefix, secure] = location.protocol === 'https:' ? ['__Host-', '; secure'] : ['', ''];
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore is missing over plain HTTP
  document.cookie = `${prefix}minutehand_zone=${encodeURIComponent(zone)}; path=/; max-age=3600; samesite=lax${secure}`;
}

const UNSENT = 'unsent-text';

/** Each field that a person types in, by its form's address and its name. */
const typedFields = () =>
  [
    ...document.querySelectorAll('form[method=post] :is(textarea, input:is([type=text], [type=date], [type=number]))'),
  ].map((field) => [`${field.form.getAttribute('action')} ${field.name}`, field]);

/** Sending one form loads the page anew, which would empty the others. */
function keepUnsentText({ target }) {
  const unsent = typedFields().filter(([, field]) => field.form !== target && field.value !== field.defaultValue);
  const texts = unsent.map(([key, field]) => [key, field.value, field.form.elements[`_shown.${field.name}`]?.value]);
  sessionStorage.setItem(UNSENT, JSON.stringify({ page: target.elements._back?.value, texts }));
}

function restoreUnsentText() {
  const { page, texts = [] } = JSON.parse(sessionStorage.getItem(UNSENT) ?? '{}');
  sessionStorage.removeItem(UNSENT);
  const fields = typedFields();
  for (const [key, text, shown] of texts) {
    const [match, ambiguous] = fields.filter(([other]) => other === key).map(([, field]) => field);
    if (!match || ambiguous || match.form.elements._back.value !== page) continue;
    match.value = text;
    // With what the field showed when the typing began, so that a change made meanwhile is still noticed.
    if (shown) match.form.elements[`_shown.${match.name}`].value = shown;
  }
}

restoreUnsentText();
document.addEventListener('submit', keepUnsentText);
if (document.body.classList.contains('bare')) nameZoneForSignIn();
document.querySelectorAll('[data-copy]').forEach(enableCopy);
document.querySelectorAll('[data-poll]').forEach(poll);
document.querySelectorAll('[data-zone-offer]').forEach(offerZone);
