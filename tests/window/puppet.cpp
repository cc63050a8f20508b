#include "window/puppet.h"

#include "games/race/window/race_player.h"
#include "learning/topics.h"
#include "support/facts.h"
#include "window/class_play.h"
#include "window/pretend_room.h"
#include "window/teacher_player.h"

#include <iostream>
#include <thread>

namespace numberyard::test {
namespace {

QString& puppetWarnings() {
    static QString warnings;
    return warnings;
}

int answerOnScreen(AppFixture& app, bool rightly) {
    for (int waited = 0;
         waited < 100 && !(app.shows("question") && app.item("question")->property("phase") == 1); ++waited) {
        if (app.shows("goOn"))
            app.hit("goOn");
        app.advance(100);
    }
    app.advance(1500);
    const int right = wholeAnswer(questionOn(app.item("question")));
    const int wrong = right == 1 ? 2 : right - 1;
    const int given = rightly ? right : wrong;
    app.press(QString("tile-%1").arg(given));
    return given;
}

QString obey(AppFixture& app, const QString& command, const QString& name, const QString& words) {
    if (command == "advance") {
        app.advance(std::min(name.toInt(), 2000));
        app.ticker().advance(name.toInt() - 2000);
    } else if (command == "awaitGone") {
        NUMBERYARD_AWAIT(app, !app.shows(name));
    } else if (command == "shows") {
        return app.shows(name) ? "yes" : "no";
    } else if (command == "answer") {
        return QString::number(answerOnScreen(app, name == "right"));
    } else if (command == "number" || command == "line") {
        return (command == "number" ? showNumber : showLine)(app, name == "right");
    } else if (command == "mirrors") {
        showMirrors(app);
    } else if (command == "turn") {
        return takeTurn(app) ? "over" : "on";
    } else if (command == "work") {
        TeacherPlayer(app).work({name});
    } else if (command == "recorded") {
        return app.recorded(name).value(0);
    } else {
        NUMBERYARD_AWAIT(app, app.shows(name) &&
                                  (app.text(name) + accessibleName(app.item(name))).contains(words));
    }
    if (command == "press") {
        // Whatever has just arrived may still be sliding into place.
        app.advance(400);
        app.press(name);
    }
    if (command == "pictures")
        return findAll(app.item(name), "pictures").first()->property("names").toString();
    if (command == "spoken")
        return accessibleName(app.item(name));
    return command == "text" ? app.text(name) : QString();
}

} // namespace

Puppet::Puppet(const QString& dataFolder, const QString& policy) {
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(QCoreApplication::applicationFilePath(), {"--puppet", dataFolder, policy});
}

Puppet::~Puppet() {
    process.closeWriteChannel();
    if (process.state() != QProcess::NotRunning && !process.waitForFinished(60000))
        process.kill();
}

QString Puppet::ask(const QString& command, const QString& argument) {
    const QString line = command + '\t' + argument;
    process.write(line.toUtf8() + '\n');
    while (!process.canReadLine()) {
        if (!process.waitForReadyRead(300000))
            throw std::runtime_error("the app gave no reply to " + line.toStdString());
    }
    const QString reply = QString::fromUtf8(process.readLine()).trimmed();
    if (!reply.startsWith('+'))
        throw std::runtime_error((line + ": " + reply).toStdString());
    return reply.mid(1);
}

void Puppet::givePin() {
    for (const char* key : {"digit-2", "digit-4", "digit-6", "digit-8", "accept"})
        press(key);
}

int bePuppet(const QString& dataFolder, const QString& policy) {
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type != QtDebugMsg && type != QtInfoMsg)
            puppetWarnings() += message + ' ';
    });
    AppFixture app({.dataFolder = dataFolder, .policy = policy.toUtf8()});
    const auto reply = [&app](const QString& line) {
        QString outcome;
        try {
            outcome =
                '+' + obey(app, line.section('\t', 0, 0), line.section('\t', 1, 1), line.section('\t', 2));
        } catch (const std::runtime_error& error) {
            outcome = error.what();
            app.screenshot().save("failed-puppet.png");
        }
        std::cout << (puppetWarnings() + outcome).simplified().toStdString() << '\n' << std::flush;
    };
    const std::jthread reader([&] {
        for (std::string line; std::getline(std::cin, line);)
            QMetaObject::invokeMethod(
                qApp, [reply, line] { reply(QString::fromStdString(line)); }, Qt::QueuedConnection);
        QMetaObject::invokeMethod(qApp, [] { QCoreApplication::exit(0); }, Qt::QueuedConnection);
    });
    return QCoreApplication::exec();
}

} // namespace numberyard::test
