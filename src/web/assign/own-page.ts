/** This page as the build wrote it, with none of what has been shown in it since. */
export function ownPage(): string {
  const markup = (selector: string) =>
    [...document.querySelectorAll(selector)].map(({ outerHTML }) => outerHTML).join("\n");
  return [
    '<!doctype html>\n<html lang="en">\n<head>',
    markup("head > meta"),
    "<title>coinop</title>",
    markup("head > link[rel=icon], head > style:first-of-type, #first-styles"),
    "</head>\n<body>",
    markup("body > noscript, body > script:not(#opens)"),
    "</body>\n</html>\n",
  ].join("\n");
}
