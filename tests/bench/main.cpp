#include "bench/frames.h"
#include "bench/opening.h"
#include "bench/school.h"
#include "bench/solvers.h"
#include "platform/host/host.h"
#include "platform/renderer.h"

using namespace numberyard;
using namespace numberyard::test;

// numberyard-bench [WxH [PART]]: a part is a scene, "frames" for all scenes, "opening", "waves", "hard" or
// "school". Exits 1 if a budget is missed.
int main(int argc, char* argv[]) {
    host::spareMemory();
    RendererChoice(Renderer::Software, false, {}).apply();
    TimedApplication app(argc, argv);
    QGuiApplication::setQuitOnLastWindowClosed(false);
    const QStringList arguments = QCoreApplication::arguments();
    const QString sizeText = arguments.value(1, "1920x1080");
    const QSize size(sizeText.section('x', 0, 0).toInt(), sizeText.section('x', 1).toInt());
    const QString part = arguments.value(2);
    const auto wanted = [&part](const char* name) { return part.isEmpty() || part == name; };

    QTextStream out(stdout);
    if (part == "opening" && arguments.size() == 5) {
        out << timeOpening(size, arguments[3], arguments[4]);
        return 0;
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
    return inBudget ? 0 : 1;
}
