#include "app/application.h"
#include "app/web/first_pictures.h"
#include "app/web/outbox.h"
#include "app/web/packed_views.h"
#include "app/web/page_audio.h"
#include "app/web/page_files.h"
#include "app/web/page_voice.h"
#include "app/web/page_words.h"
#include "app/web/preloader.h"
#include "app/web/probe.h"
#include "app/web/screen_reader.h"
#include "app/web/visit.h"
#include "gamekit/ticker.h"
#include "platform/host/host.h"
#include "platform/host/page/page.h"
#include "shell/announcer.h"
#include "ui/loading/pacer.h"

#include <QFile>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QQuickWindow>

using namespace numberyard;
using namespace Qt::StringLiterals;

namespace {

// All that a page is told of the school's policy.
Policy wordingIn(const QJsonValue& setting) {
    QByteArray lines;
    if (const QString digits = setting["digits"_L1].toString(); !digits.isEmpty())
        lines += "digits = " + digits.toUtf8() + '\n';
    const QByteArray corrections = setting["corrections"_L1].toString().toUtf8();
    if (QFile file(u"/corrected.ts"_s); !corrections.isEmpty() && file.open(QIODevice::WriteOnly)) {
        file.write(corrections);
        lines += "translation = corrected.ts\n";
    }
    return lines.isEmpty() ? Policy() : Policy::parse(lines, u"/index.html"_s);
}

// From the page's address. A fault there is no reason to keep a child from playing.
Options optionsOf(const QStringList& arguments) {
    const CommandLine line = parseCommandLine(arguments);
    if (!line.error.isEmpty())
        qWarning("%s", qUtf8Printable(line.error));
    Options options = line.error.isEmpty() ? line.options : Options();
    const QJsonValue setting = page::call("setting");
    Policy policy = wordingIn(setting);
    policy.inBrowser = true;
    policy.fullScreen = true;
    policy.dataFolder = setting["dataFolder"_L1].toString();
    policy.deviceName = setting["deviceName"_L1].toString();
    policy.pupilsOnly = !setting["trusted"_L1].toBool();
    policy.servedBy = sync::Address::parse(setting["hub"_L1].toString());
    policy.invitation = sync::Invitation::parse(setting["invitation"_L1].toString());
    if (const QString visitor = setting["visitor"_L1].toString(); !visitor.isEmpty())
        policy.visitor = visitor == "staff"_L1 ? Policy::Visitor::Staff : Policy::Visitor::Child;
    // A page can call no hub but the one that served it.
    policy.rooms = policy.servedBy.has_value();
    options.obey(policy);
    return options;
}

// The app, and all that the page does for it.
class WebApp : public QObject {
public:
    explicit WebApp(const Options& options) : m_application(options, m_executors, m_ticker, m_audio) {
        QQuickWindow* window = m_application.window();
        if (!window)
            qFatal("The interface could not be loaded.");
        // A phone's screen is narrower than any window needs to be.
        window->setMinimumSize({});
        window->requestActivate();
        m_application.engageHost();
        Announcer::equip(*window, &m_voice);
        web::handFilesToThePage(m_application.shell());
        web::describeToScreenReaders(*window);
        web::answerProbes(*window);
        if (options.policy.servedBy && options.policy.visitor != Policy::Visitor::Staff)
            new web::Outbox(m_application.records(), *m_application.shell().room());
        if (options.policy.visitor != Policy::Visitor::None)
            new web::Visit(m_application.shell(), options.policy.visitor);
        listenTo(*window);
        followShell();
        connect(window, &QQuickWindow::frameSwapped, this, &WebApp::takeOver, Qt::SingleShotConnection);
    }

private:
    // From the loading page, behind which the first screen was made and drawn in one go.
    void takeOver() {
        page::call("shown");
        web::keepPictures(Picture::drawBetweenFrames());
        new Pacer(*m_application.window());
        QTimer::singleShot(0, this, [this] {
            new web::Preloader(*qmlEngine(m_application.window()), m_application.shell());
            if (!m_application.shell().game())
                m_audio.prepare({u"common/sounds"_s});
        });
    }

    void listenTo(QWindow& window) {
        page::listen("blurred", this, [this](const QJsonArray&) { m_application.shell().interrupt(); });
        page::listen("hidden", this, [this](const QJsonArray&) { m_application.suspend(); });
        page::listen("storageChanged", this, [this](const QJsonArray&) { tellOfStorage(); });
        page::listen("back", this, [&window](const QJsonArray&) {
            QKeyEvent press(QEvent::KeyPress, Qt::Key_Back, {});
            QCoreApplication::sendEvent(&window, &press);
        });
        page::listen("touchesCancelled", this, [&window](const QJsonArray&) {
            for (const QInputDevice* device : QInputDevice::devices()) {
                if (device->type() != QInputDevice::DeviceType::TouchScreen)
                    continue;
                QTouchEvent cancel(QEvent::TouchCancel, qobject_cast<const QPointingDevice*>(device));
                QCoreApplication::sendEvent(&window, &cancel);
            }
        });
    }

    void followShell() {
        ShellModel& shell = m_application.shell();
        const auto tellOfUse = [&shell] {
            page::call("setInUse", {shell.game() || shell.teacher() || shell.follower()->seat()});
        };
        const auto followLanguage = [this, &shell] {
            page::call("setLanguage", {shell.preferences()->language()});
            tellOfStorage();
        };
        connect(&shell, &ShellModel::screenChanged, this, tellOfUse);
        connect(shell.preferences(), &Preferences::changed, this, followLanguage);
        tellOfUse();
        followLanguage();
    }

    void tellOfStorage() {
        const web::StorageNotice notice = web::storageNoticeOf(page::call("storageState").toString());
        m_application.shell().setStorageNotice(notice.text, notice.grave);
    }

    TimerTicker m_ticker;
    web::PageAudio m_audio;
    web::PageVoice m_voice;
    Executors m_executors;
    Application m_application;
};

} // namespace

// exec() hands the thread back to the browser and abandons the stack, so nothing may live there.
int main(int argc, char* argv[]) {
    static int count = argc;
    QCoreApplication::setApplicationName(u"numberyard"_s);
    // Its QML is compiled already, and a cache in memory would only be written.
    qputenv("QML_DISK_CACHE", "aot");
    // Qt would say so for each font that it tries on a name in an Indic script.
    qputenv("QT_LOGGING_RULES", "qt.text.font.db.info=false");
    // Every drawing is our own, so QtSvg need not measure each shape in case it is huge.
    qputenv("QT_SVG_DEFAULT_OPTIONS", "2");
    const Options options = optionsOf(argumentsOf(argc, argv));
    RendererChoice(options.renderer, host::hasGpu(), u"/tmp/gpu-failed"_s).apply();
    if (QQuickWindow::sceneGraphBackend() == "software"_L1)
        page::call("keepToWholePixels");
    static const QGuiApplication app(count, argv);
    web::readViewsFromPacks();
    web::recallPictures();
    static const WebApp webApp(options);
    return QGuiApplication::exec();
}
