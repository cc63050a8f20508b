#include "app/cli/dispatch.h"

#include "base/safe_file.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <cstdio>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

using namespace Qt::StringLiterals;

namespace numberyard::cli {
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

QString helpFor(const QString& program, const QList<Command>& commands) {
    QString text = u"Usage: %1 COMMAND [options]"_s.arg(program) + helpFor(commonOptions());
    for (const Command& command : commands)
        text += u"\n\n%1: %2"_s.arg((command.name + u' ' + command.subject).trimmed(), command.summary) +
                helpFor(command.options);
    return text;
}

// Options may stand anywhere, and their values may be any word, a command's name included.
QString wordsIn(const QList<Command>& commands, const QStringList& arguments) {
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
    return words;
}

QList<Command>::const_iterator findCommand(const QList<Command>& commands, const QStringList& arguments) {
    const QString words = wordsIn(commands, arguments);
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

void complain(const Program& program, const QString& message) {
    QTextStream(stderr) << program.name << ": " << message.simplified() << Qt::endl;
}

QString outputOf(const Program& program, QStringList arguments) {
    const QList<Command>& commands = program.commands;
    const QString seeHelp = u" See %1 --help."_s.arg(program.name);
    if (!program.usual.isEmpty() && wordsIn(commands, arguments).isEmpty() &&
        !arguments.contains(u"--help"_s) && !arguments.contains(u"-h"_s))
        arguments.insert(1, program.usual);
    const auto command = findCommand(commands, arguments);
    const bool known = command != commands.end();

    QCommandLineParser parser;
    parser.addOptions(commonOptions() + (known ? command->options : QList<QCommandLineOption>()));
    const bool takesSubject = known && !command->subject.isEmpty();
    const bool parsed = parser.parse(takesSubject ? withMinusesHidden(arguments) : arguments);
    if (parser.isSet(u"help"_s))
        return helpFor(program.name, known ? QList{*command} : commands);
    if (parser.isSet(u"version"_s))
        return u"Numberyard "_s + QCoreApplication::applicationVersion();

    const QString words = parser.positionalArguments().join(u' ');
    if (!parsed && (known || words.isEmpty()))
        throw BadInput(parser.errorText() + seeHelp);
    if (words.isEmpty())
        throw BadInput(u"Name a command."_s + seeHelp);
    if (const QStringList begun = commandsBeginning(commands, words); !known && !begun.isEmpty())
        throw BadInput(u"Name one of these commands: %1."_s.arg(begun.join(u", "_s)));
    if (!known || (words != command->name && !(takesSubject && words.startsWith(command->name + u' '))))
        throw BadInput(u"There is no command \"%1\"."_s.arg(words) + seeHelp);

    const Output output =
        command->run(Arguments(parser, parser.positionalArguments().mid(command->name.count(u' ') + 1)));
    for (const QString& note : output.notes)
        complain(program, note);
    if (!output.warning.isEmpty())
        complain(program, output.warning);
    if (!parser.isSet(u"json"_s))
        return output.text;
    const auto document =
        output.json.isArray() ? QJsonDocument(output.json.toArray()) : QJsonDocument(output.json.toObject());
    return QString::fromUtf8(document.toJson(QJsonDocument::Compact));
}

} // namespace

int dispatch(const Program& program) {
    surviveFileSizeLimit();
    QCoreApplication::setApplicationVersion(QStringLiteral(NUMBERYARD_VERSION));
#ifdef Q_OS_WIN
    SetConsoleOutputCP(CP_UTF8);
#endif
    try {
        const QString output = outputOf(program, QCoreApplication::arguments());
        QTextStream(stdout) << output << Qt::endl;
        return 0;
    } catch (const BadInput& error) {
        complain(program, QString::fromUtf8(error.what()));
        return 2;
    }
}

} // namespace numberyard::cli
