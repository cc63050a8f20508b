#include "bench/desk.h"
#include "bench/frames.h"
#include "bench/opening.h"
#include "bench/room.h"
#include "bench/scene.h"
#include "bench/school.h"
#include "bench/solvers.h"
#include "platform/graphics/renderer.h"
#include "platform/host/host.h"

using namespace numberyard;
using namespace numberyard::test;

namespace {

// The other processes of the room's benchmarks.
std::optional<int> playAPart(const QStringList& words) {
    if (words.value(0) == "--crowd")
        return beACrowd(words.value(1), words.mid(2));
    if (words.value(0) == "--board")
        return beABoard(words.value(1), words.value(2).toInt());
    if (words.value(0) == "--tablet")
        return beATablet(words.value(1), words.value(2), words.value(3).toInt(), words.value(4));
    return {};
}

} // namespace

// numberyard-bench [WxH [PART]]: a part is a scene, "frames" for all scenes, "opening", "waves", "hard",
// "school", "desk", "tablet" or "room"; or "uploads", which may be followed by a scene. Exits 1 if a budget
// is missed.
int main(int argc, char* argv[]) {
    host::spareMemory();
    const bool uploads = argc > 2 && qstrcmp(argv[2], "uploads") == 0;
    RendererChoice(uploads ? Renderer::Gpu : Renderer::Software, uploads, {}).apply();
    if (uploads)
        qputenv("QSG_RENDER_LOOP", "basic");
    TimedApplication app(argc, argv);
    QGuiApplication::setQuitOnLastWindowClosed(false);
    const QStringList arguments = QCoreApplication::arguments();
    if (const std::optional<int> code = playAPart(arguments.mid(1)))
        return *code;
    const QString sizeText = arguments.value(1, "1920x1080");
    const QSize size(sizeText.section('x', 0, 0).toInt(), sizeText.section('x', 1).toInt());
    const QString part = arguments.value(2);
    const auto wanted = [&part](const char* name) { return part.isEmpty() || part == name; };

    QTextStream out(stdout);
    if (part == "opening" && arguments.size() == 5) {
        out << timeOpening(size, arguments[3], arguments[4]);
        return 0;
    }
    if (uploads)
        return uploadsAreInBudget(out, size, arguments.value(3)) ? 0 : 1;
    if (!QStringList({"", "frames", "opening", "waves", "hard", "school", "desk", "tablet", "room"})
             .contains(part) &&
        std::ranges::count(benchScenes(), part, &Scene::name) == 0) {
        out << "There is no part called " << part << Qt::endl;
        return 2;
    }
    bool inBudget = framesAreInBudget(out, app, size, wanted("frames") ? QString() : part);
    if (wanted("opening"))
        inBudget &= gamesOpenInBudget(out, sizeText);
    if (wanted("waves"))
        inBudget &= wavesAreInBudget(out);
    if (wanted("hard"))
        inBudget &= hardIsInBudget(out);
    if (wanted("school"))
        inBudget &= schoolIsInBudget(out, size);
    if (wanted("desk"))
        inBudget &= deskIsInBudget(out, size);
    if (wanted("tablet"))
        inBudget &= newTabletIsInBudget(out);
    if (wanted("room"))
        inBudget &= roomIsInBudget(out, app, size);
    return inBudget ? 0 : 1;
}
