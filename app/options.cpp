#include "app/options.h"

#include "app/games.h"
#include "core/names.h"
#include "ui/languages/languages.h"

#include <QCommandLineParser>
#include <QDir>
#include <QRegularExpression>

#include <span>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#include <shellapi.h>
#endif

using namespace Qt::StringLiterals;

namespace numberyard {
namespace {

QStringList gameIds() {
    QStringList ids;
    for (const GameDescriptor& game : allGames())
        ids << game.id;
    return ids;
}

QList<QCommandLineOption> knownOptions() {
    return {{u"game"_s, u"Open a game: "_s + gameIds().join(u", "_s), u"NAME"_s},
            {u"kiosk"_s, u"Fill the screen, and close only with the teacher's PIN"_s},
            {u"fullscreen"_s, u"Fill the screen"_s},
            {u"size"_s, u"The window's size, such as 1920x1080"_s, u"WxH"_s},
            {u"lang"_s, u"The language: "_s + Languages::available().join(u", "_s), u"CODE"_s},
            {u"mute"_s, u"Start with the sound off"_s},
            {u"renderer"_s, u"auto (the default), gpu or software"_s, u"NAME"_s, u"auto"_s},
            {u"seed"_s, u"Fix the random numbers, to repeat a game"_s, u"N"_s},
            {u"data-dir"_s, u"Keep the records in this folder"_s, u"DIR"_s},
            {u"policy"_s, u"Use this policy file, unless the machine has its own"_s, u"FILE"_s},
            {u"self-check"_s, u"Open each game, report on this installation, and exit"_s},
            {{u"h"_s, u"help"_s}, u"Show this help"_s},
            {u"version"_s, u"Show the version"_s}};
}

QString helpText() {
    QString text = u"Usage: numberyard [options]\nTouch games for maths classrooms.\n"_s;
    for (const QCommandLineOption& option : knownOptions()) {
        const QString usage = u"--%1 %2"_s.arg(option.names().constLast(), option.valueName());
        text += u"\n  %1%2"_s.arg(usage.leftJustified(18), option.description());
    }
    return text;
}

QSize parseSize(const QString& text) {
    const auto match = QRegularExpression(u"^([0-9]{3,4})[xX×]([0-9]{3,4})$"_s).match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    return std::min(size.width(), size.height()) >= 480 && std::max(size.width(), size.height()) <= 8192
               ? size
               : QSize();
}

// Returns the first fault, or nothing.
QString readOptions(const QCommandLineParser& parser, Options& options) {
    const auto refuse = [&parser](const QString& name, const QString& wanted) {
        return u"--%1 must be %2, not \"%3\"."_s.arg(name, wanted, parser.value(name));
    };
    if (!parser.positionalArguments().isEmpty())
        return u"Unexpected argument \"%1\"."_s.arg(parser.positionalArguments().constFirst());

    options.fullScreen = parser.isSet(u"fullscreen"_s);
    options.kiosk = parser.isSet(u"kiosk"_s);
    options.selfCheck = parser.isSet(u"self-check"_s);
    options.mute = parser.isSet(u"mute"_s);
    options.game = parser.value(u"game"_s);
    if (parser.isSet(u"game"_s) && !gameIds().contains(options.game))
        return refuse(u"game"_s, gameIds().join(u" or "_s));
    options.language = parser.value(u"lang"_s);
    if (parser.isSet(u"lang"_s) && !Languages::available().contains(options.language))
        return refuse(u"lang"_s, Languages::available().join(u" or "_s));
    options.size = parseSize(parser.value(u"size"_s));
    if (parser.isSet(u"size"_s) && !options.size.isValid())
        return refuse(u"size"_s, u"a width and a height from 480 to 8192, such as 1920x1080"_s);

    const auto renderer = fromName<Renderer>(parser.value(u"renderer"_s).toStdString());
    if (!renderer)
        return refuse(u"renderer"_s, u"auto, gpu or software"_s);
    options.renderer = *renderer;

    if (parser.isSet(u"seed"_s)) {
        bool valid = false;
        options.seed = parser.value(u"seed"_s).toULongLong(&valid);
        if (!valid)
            return refuse(u"seed"_s, u"a whole number, 0 or more"_s);
    }

    options.dataFolder = parser.value(u"data-dir"_s);
    if (parser.isSet(u"data-dir"_s) && options.dataFolder.isEmpty())
        return refuse(u"data-dir"_s, u"a folder"_s);
    options.policyFile = parser.value(u"policy"_s);
    if (parser.isSet(u"policy"_s) && !QFileInfo(options.policyFile).isFile())
        return refuse(u"policy"_s, u"a file"_s);
    return {};
}

} // namespace

void Options::obey(Policy found) {
    policy = std::move(found);
    policy.kiosk |= kiosk;
    fullScreen |= policy.fullScreen || policy.kiosk;
    if (renderer != Renderer::Software)
        renderer = fromName<Renderer>(policy.renderer.toStdString()).value_or(renderer);
    dataFolder = policy.dataFolderOr(dataFolder);
}

QStringList argumentsOf([[maybe_unused]] int count, [[maybe_unused]] char** values) {
    QStringList arguments;
#ifdef Q_OS_WIN
    // Those that main() is given have lost what the local code page cannot spell.
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    for (const wchar_t* argument : std::span(wide, static_cast<size_t>(count)))
        arguments << QString::fromWCharArray(argument);
    LocalFree(wide);
#else
    for (const char* argument : std::span(values, static_cast<size_t>(count)))
        arguments << QString::fromLocal8Bit(argument);
#endif
    return arguments;
}

CommandLine parseCommandLine(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions(knownOptions());
    CommandLine line;
    if (!parser.parse(arguments))
        line.error = parser.errorText();
    else if (parser.isSet(u"help"_s))
        line.reply = helpText();
    else if (parser.isSet(u"version"_s))
        line.reply = u"Numberyard " NUMBERYARD_VERSION ""_s;
    else
        line.error = readOptions(parser, line.options);
    return line;
}

} // namespace numberyard
