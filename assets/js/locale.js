const zones = document.querySelector('select[name=timezone]');
const languages = document.querySelector('select[name=language]');

// Anything but the defaults was chosen by the person.
if (zones?.value === 'UTC') {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (![...zones.options].some((option) => option.value === zone)) zones.add(new Option(zone));
  zones.value = zone;
}
if (languages?.value === 'en') {
  const spoken = navigator.language.slice(0, 2);
  if ([...languages.options].some((option) => option.value === spoken)) languages.value = spoken;
}
