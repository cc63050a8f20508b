#include "app/cli/games.h"
#include "app/cli/paper_commands.h"
#include "app/cli/roster_commands.h"
#include "app/cli/school_commands.h"
#include "app/cli/topic_commands.h"
#include "app/cli/transfer_commands.h"
#include "base/safe_file.h"

#include <QCoreApplication>
#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <cstdio>
#include <memory>
#include <span>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

using namespace numberyard::cli;
using namespace Qt::StringLiterals;

namespace {

QList<QCommandLineOption> commonOptions() {
    return {{u"json"_s, u"Print one JSON value"_s},
            {{u"h"_s, u"help"_s}, u"Show this help"_s},
            {u"version"_s, u"Show the version"_s}};
}

QString helpFor(const QList<QCommandLineOption>& options) {
    QString text;
    for (const QCommandLineOption& option : options) {
        const QString usage = u"--%1 %2"_s.arg(option.names().constLast(), option.valueName());
        text += u"\n  %1%2"_s.arg(usage.leftJustified(22), option.description());
        if (!option.defaultValues().isEmpty())
            text += u" (default %1)"_s.arg(option.defaultValues().constFirst());
    }
    return text;
}

QString helpFor(const QList<Command>& commands) {
    QString text = u"Usage: numberyard-cli COMMAND [options]"_s + helpFor(commonOptions());
    for (const Command& command : commands)
        text += u"\n\n%1: %2"_s.arg((command.name + u' ' + command.subject).trimmed(), command.summary) +
                helpFor(command.options);
    return text;
}

QList<Command> allCommands() {
    QList<Command> commands;
    for (const QList<Command>& ofGame : numberyard::commandsOfGames())
        commands += ofGame;
    return commands + topicCommands() + rosterCommands() + paperCommands() + transferCommands() +
           schoolCommands();
}

// Options may stand anywhere, and their values may be any word, a command's name included.
QList<Command>::const_iterator findCommand(const QList<Command>& commands, const QStringList& arguments) {
    QStringList valued;
    for (const Command& command : commands) {
        for (const QCommandLineOption& option : command.options) {
            if (!option.valueName().isEmpty())
                valued << u"--"_s + option.names().constLast();
        }
    }
    QString words;
    for (qsizetype index = 1; index < arguments.size(); ++index) {
        if (valued.contains(arguments[index]))
            ++index;
        else if (!arguments[index].startsWith(u'-'))
            words += arguments[index] + u' ';
    }
    return std::ranges::find_if(
        commands, [&](const Command& command) { return words.startsWith(command.name + u' '); });
}

QStringList commandsBeginning(const QList<Command>& commands, const QString& word) {
    QStringList names;
    for (const Command& command : commands) {
        if (command.name.startsWith(word + u' '))
            names << command.name;
    }
    return names;
}

// A sum or an equation may begin with a minus sign. A space in front hides it from the parser.
QStringList withMinusesHidden(QStringList arguments) {
    static const QRegularExpression option(u"^(--|--[a-z].*|-h)$"_s);
    for (QString& argument : arguments) {
        if (argument.startsWith(u'-') && !option.match(argument).hasMatch())
            argument.prepend(u' ');
    }
    return arguments;
}

void complain(const QString& message) {
    QTextStream(stderr) << "numberyard-cli: " << message.simplified() << Qt::endl;
}

QString run(const QStringList& arguments) {
    const QList<Command> commands = allCommands();
    const auto command = findCommand(commands, arguments);
    const bool known = command != commands.end();

    QCommandLineParser parser;
    parser.addOptions(commonOptions() + (known ? command->options : QList<QCommandLineOption>()));
    const bool takesSubject = known && !command->subject.isEmpty();
    const bool parsed = parser.parse(takesSubject ? withMinusesHidden(arguments) : arguments);
    if (parser.isSet(u"help"_s))
        return helpFor(known ? QList{*command} : commands);
    if (parser.isSet(u"version"_s))
        return u"Numberyard " NUMBERYARD_VERSION ""_s;

    const QString words = parser.positionalArguments().join(u' ');
    if (!parsed && (known || words.isEmpty()))
        throw BadInput(parser.errorText() + u" See numberyard-cli --help."_s);
    if (words.isEmpty())
        throw BadInput(u"Name a command. See numberyard-cli --help."_s);
    if (const QStringList begun = commandsBeginning(commands, words); !known && !begun.isEmpty())
        throw BadInput(u"Name one of these commands: %1."_s.arg(begun.join(u", "_s)));
    if (!known || (words != command->name && !(takesSubject && words.startsWith(command->name + u' '))))
        throw BadInput(u"There is no command \"%1\". See numberyard-cli --help."_s.arg(words));

    const Output output =
        command->run(Arguments(parser, parser.positionalArguments().mid(command->name.count(u' ') + 1)));
    for (const QString& note : output.notes)
        complain(note);
    if (!output.warning.isEmpty())
        complain(output.warning);
    if (!parser.isSet(u"json"_s))
        return output.text;
    const auto document =
        output.json.isArray() ? QJsonDocument(output.json.toArray()) : QJsonDocument(output.json.toObject());
    return QString::fromUtf8(document.toJson(QJsonDocument::Compact));
}

// Only the commands that draw text wait for the fonts.
std::unique_ptr<QCoreApplication> applicationFor(int& argc, char** argv) {
    const std::span words(argv, static_cast<std::size_t>(argc));
    const auto named = [&](const Command& command) {
        return std::ranges::any_of(words,
                                   [&](const char* word) { return command.name == QLatin1StringView(word); });
    };
    if (std::ranges::none_of(paperCommands(), named))
        return std::make_unique<QCoreApplication>(argc, argv);
#ifdef Q_OS_LINUX
    // Windows and macOS need no display for their own platforms, which alone know the system's fonts.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("QT_IM_MODULE");
    // A scheduled job has no such folder, and Qt 6.4 would add a line about it to every error.
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.contains(u"XDG_RUNTIME_DIR"_s))
                usual(type, context, message);
        });
#endif
    qputenv("QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM", "1");
    QGuiApplication::setDesktopSettingsAware(false);
    return std::make_unique<QGuiApplication>(argc, argv);
}

int answer(int argc, char** argv) {
    const std::unique_ptr<QCoreApplication> app = applicationFor(argc, argv);
    numberyard::surviveFileSizeLimit();
    // It names the data folder.
    QCoreApplication::setApplicationName(u"numberyard"_s);
#ifdef Q_OS_WIN
    SetConsoleOutputCP(CP_UTF8);
#endif
    try {
        const QString output = run(QCoreApplication::arguments());
        QTextStream(stdout) << output << Qt::endl;
        return 0;
    } catch (const BadInput& error) {
        complain(QString::fromUtf8(error.what()));
        return 2;
    }
}

} // namespace

int main(int argc, char* argv[]) {
    return answer(argc, argv);
}
