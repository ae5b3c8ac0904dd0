// Every page still comes from the site. Only when none comes is this one shown in its place.

const PAGE = {{ page|safe }};
// Downloads, and the redirects of logging in, are best left to the browser.
const LEFT_ALONE = /^\/(accounts|admin|api)\//;
const FROM_A_PROXY = [502, 504];

async function pageFor(request) {
  try {
    const answer = await fetch(request);
    if (!FROM_A_PROXY.includes(answer.status)) return answer;
  } catch {
    // There is no connection.
  }
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };
  return new Response(PAGE, { status: 503, headers });
}

addEventListener("install", (event) => {
  // Where the browser can, moves and reports pass the worker by. That is quicker, and a report
  // that is sent as the page closes would otherwise be lost.
  const routes = ["cors", "no-cors", "same-origin"].map((requestMode) => ({
    condition: { requestMode },
    source: "network",
  }));
  event.waitUntil(event.addRoutes?.(routes).catch(() => null));
  self.skipWaiting();
});
addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
addEventListener("fetch", (event) => {
  const { mode, method, url } = event.request;
  if (mode === "navigate" && method === "GET" && !LEFT_ALONE.test(new URL(url).pathname)) {
    event.respondWith(pageFor(event.request));
  }
});
