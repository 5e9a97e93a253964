// All that the shell can call; web/src/engine.ts is the other side.
#include <emscripten.h>

#include "app/pointer_reader.hpp"
#include "app/protocol.hpp"
#include "canvas.hpp"
#include "core/resource.hpp"
#include "families/bundle.hpp"
#include "play/oracle.hpp"

using namespace vidlicka;

namespace {

std::unique_ptr<App> app;
std::unique_ptr<Canvas> canvas;
PointerReader pointer;

// Valid until the next call.
const char* reply(std::string text) {
  static std::string kept;
  kept = std::move(text);
  return kept.c_str();
}

}  // namespace

// The page downloads its resources, so this takes the place of the list that other programs link.
std::vector<embedded::File> embedded::resources() {
  return {};
}

EM_JS(void, emitReport, (const char* report), { Module["onReport"](UTF8ToString(report)); });
EM_JS(void, emitWish, (const char* resource), { Module["onWish"](UTF8ToString(resource)); });

extern "C" {

EMSCRIPTEN_KEEPALIVE void start(const char* environment) {
  registerBundle();
  app = startApp(environment);
}

EMSCRIPTEN_KEEPALIVE const char* sendEvent(const char* event) {
  return reply(handleEvent(*app, event));
}

// Returns whether it got WebGL.
EMSCRIPTEN_KEEPALIVE bool openCanvas() {
  canvas = std::make_unique<Canvas>();
  return canvas->isAccelerated();
}

EMSCRIPTEN_KEEPALIVE void closeCanvas() {
  canvas.reset();
}

// Returns whether another frame is needed.
EMSCRIPTEN_KEEPALIVE bool drawFrame(double now, float pixelRatio) {
  app->setTime(now);
  const Picture* picture = app->stage().picture();
  if (picture == nullptr) return false;
  canvas->draw(picture->drawing, pixelRatio);
  return app->stage().isAnimating();
}

// Returns the new page; or "draw" if only the picture changed, or "" if nothing did.
EMSCRIPTEN_KEEPALIVE const char* feedPointer(double now, PointerPhase phase, float x, float y, bool finger) {
  app->setTime(now);
  const Change change = pointer.feed(app->stage(), phase, {x, y}, finger);
  if (change == Change::Nothing) return "";
  if (change == Change::Picture) return "draw";
  app->refresh();
  return reply(describePage(*app, change == Change::Everything ? Elements::IfFew : Elements::Unchanged));
}

EMSCRIPTEN_KEEPALIVE void zoomAt(float factor, float x, float y) {
  app->stage().zoom(factor, {x, y});
}

EMSCRIPTEN_KEEPALIVE void supply(const char* name, const char* bytes, size_t size) {
  supplyResource(name, std::string(bytes, size));
}

// For the build, which draws the examples' figures. Returns an SVG, or else the reason why there is none.
EMSCRIPTEN_KEEPALIVE const char* drawFigure(const char* link, const char* language, double seconds) {
  registerBundle();
  const Result<std::string> figure = drawLink(link, language, "", seconds);
  return reply(figure ? *figure : say(figure.error(), english()));
}

// The worker's entry point. Returns whether the job could be run.
EMSCRIPTEN_KEEPALIVE bool work(const char* text, size_t memoryBytes) {
  registerBundle();
  watchResourceWishes([](const std::string& name) { emitWish(name.c_str()); });
  const Result<Job> job = Job::read(text);
  if (!job) return false;
  const SearchLimits limits{Deadline::after(job->seconds), memoryBytes};
  return runJob(*job, limits, [](const std::string& report) { emitReport(report.c_str()); }).has_value();
}
}
