const zones = document.querySelector('select[name=timezone]');
const languages = document.querySelector('select[name=language]');

function browserNameOf(timeZone) {
  try {
    return Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

// Anything but the defaults was chosen by the person.
if (zones?.value === 'UTC') {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const names = [...zones.options].map((option) => option.value);
  // The browser may say Asia/Calcutta for the list's Asia/Kolkata.
  const listed = names.includes(zone) ? zone : names.find((name) => browserNameOf(name) === zone);
  if (!listed) zones.add(new Option(zone));
  zones.value = listed ?? zone;
}
if (languages?.value === 'en') {
  const spoken = navigator.language.slice(0, 2);
  if ([...languages.options].some((option) => option.value === spoken)) languages.value = spoken;
}
