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

/** Keeps an element as the server would now render it, until the server drops its `data-poll`. */
async function poll(element) {
  for (let waiting = true; waiting; ) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const response = !document.hidden && (await fetch(location.href).catch(() => undefined));
    if (!response?.ok) continue;
    const fresh = new DOMParser().parseFromString(await response.text(), 'text/html').getElementById(element.id);
    if (fresh && fresh.innerHTML !== element.innerHTML) element.replaceChildren(...fresh.childNodes);
    waiting = fresh?.hasAttribute('data-poll');
  }
}

/** A first sign-in through Google can lead straight back to the client, with no page on which to offer the zone. */
function nameZoneForSignIn() {
  const [prefix, secure] = location.protocol === 'https:' ? ['__Host-', '; secure'] : ['', ''];
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore is missing over plain HTTP
  document.cookie = `${prefix}minutehand_zone=${encodeURIComponent(zone)}; path=/; max-age=3600; samesite=lax${secure}`;
}

if (document.body.classList.contains('bare')) nameZoneForSignIn();
document.querySelectorAll('[data-copy]').forEach(enableCopy);
document.querySelectorAll('[data-poll]').forEach(poll);
document.querySelectorAll('[data-zone-offer]').forEach(offerZone);
