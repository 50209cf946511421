/** Credentials that no name gives away: each is known by the program or the service that takes it. */
const KNOWN_PLACES = [
  /\b(?:[A-Z]+PASS|[A-Z]+PWD)(?<!BYPASS|ASKPASS|OLDPWD)=(?:'([^']+)'|"([^"$`]+)"|([^\s'"$`;&|<>()]+))/g,
  /\b(?:mysql|mariadb|mongo)[\w-]*\s(?:[^|;&\n]{0,500}?\s)?-p(?:'([^']+)'|"([^"$`]+)"|([^\s'"$`;&|<>()]+))/g,
  /\b(?:sshpass|mongo\w*|docker login)\s(?:[^|;&\n]{0,500}?\s)??-p +(?:'([^']+)'|"([^"$`]+)"|([^\s'"$`;&|<>()-][^\s'"$`;&|<>()]*))/g,
  /\bredis-cli\s(?:[^|;&\n]{0,500}?\s)?-a +(?:'([^']+)'|"([^"$`]+)"|([^\s'"$`;&|<>()]+))/g,
  /\b(?:hooks\.slack\.com\/services|discord(?:app)?\.com\/api\/webhooks|hc-ping\.com)\/([\w/-]{16,})/g,
  /\bapi\.telegram\.org\/bot(\d+:[\w-]+)/g,
];
/** Spares most texts the full search. */
const ANY_KNOWN_PLACE = new RegExp(KNOWN_PLACES.map(({ source }) => source).join("|"));

export function credentialsAtKnownPlaces(text: string): string[] {
  return (ANY_KNOWN_PLACE.test(text) ? KNOWN_PLACES : []).flatMap((place) =>
    Array.from(text.matchAll(place), ([, ...values]) => values.join("")),
  );
}
