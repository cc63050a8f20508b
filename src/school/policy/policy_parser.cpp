#include "school/policy/pin.h"
#include "school/policy/policy.h"

#include <QDir>
#include <QLocale>
#include <QMap>
#include <QRegularExpression>
#include <QStringDecoder>

#include <algorithm>
#include <functional>
#include <map>

using namespace Qt::StringLiterals;

// QSettings will not do: it reads backslashes as escapes and commas as lists, takes no UTF-16, and
// cannot name a bad line.
namespace numberyard {
namespace {

using Cause = PolicyFault::Cause;
using Verdict = std::optional<PolicyFault>;
// Reads a value into the policy, or says why it cannot.
using Reader = std::function<Verdict(Policy&, const QString&)>;

constexpr int mostIdleMinutes = 600;

QString decoded(const QByteArray& bytes) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString text = decoder(bytes);
    if (!decoder.hasError())
        return text;
    // What Notepad calls ANSI.
#ifdef Q_OS_WIN
    return QString::fromLocal8Bit(bytes);
#else
    return QString::fromLatin1(bytes);
#endif
}

// Without the comment after it, and the quotes round it.
QString bare(const QString& value) {
    static const QRegularExpression form(
        uR"(^(?:["\x{201c}\x{201e}'\x{2018}](.*?)["\x{201d}\x{201c}'\x{2019}]\s*(?:[;#].*)?|(.*?)(?:(?:^|\s+)(?:;|#(?!\d)).*)?)$)"_s);
    const QRegularExpressionMatch match = form.match(value.trimmed());
    return (match.captured(1) + match.captured(2)).trimmed();
}

template <typename Field>
Reader switchIn(Field Policy::* field, bool inverted = false) {
    return [=](Policy& policy, const QString& value) -> Verdict {
        static const QStringList words = u"no yes false true off on 0 1"_s.split(u' ');
        const qsizetype found = words.indexOf(value.toLower());
        if (found < 0)
            return PolicyFault{.cause = Cause::NotAChoice, .detail = u"yes, no, on, off"_s};
        policy.*field = (found % 2 == 1) != inverted;
        return {};
    };
}

Verdict readPin(Policy& policy, const QString& value) {
    if (!pin::isValid(value) && !pin::isHash(value))
        return PolicyFault{Cause::NotAPin};
    policy.pin = value;
    return {};
}

Verdict readIdleMinutes(Policy& policy, const QString& value) {
    bool whole = false;
    const int minutes = value.toInt(&whole);
    if (!whole || minutes < 0 || minutes > mostIdleMinutes)
        return PolicyFault{Cause::NotMinutes};
    policy.idleMinutes = minutes;
    return {};
}

Verdict readLanguage(Policy& policy, const QString& value) {
    const QStringList codes = QStringLiteral(NUMBERYARD_LANGUAGES).split(u' ');
    const QString wanted = value.toLower().replace(u'-', u'_').section(u'_', 0, 0);
    for (const QString& code : codes) {
        if (wanted == code.section(u'_', 0, 0) ||
            wanted == QLocale::languageToString(QLocale(code).language()).toLower() ||
            wanted == QLocale(code).nativeLanguageName().toLower().section(u' ', 0, 0)) {
            policy.language = code;
            return {};
        }
    }
    return PolicyFault{.cause = Cause::NotAChoice, .detail = codes.join(u", "_s)};
}

Verdict readRenderer(Policy& policy, const QString& value) {
    const QString names = u"auto, gpu, software"_s;
    if (!names.split(u", "_s).contains(value.toLower()))
        return PolicyFault{.cause = Cause::NotAChoice, .detail = names};
    policy.renderer = value.toLower();
    return {};
}

Verdict readDigits(Policy& policy, const QString& value) {
    static const QMap<QString, char16_t> zeros{{u"western"_s, u'0'},
                                               {u"arabic-indic"_s, u'\u0660'},
                                               {u"persian"_s, u'\u06f0'},
                                               {u"devanagari"_s, u'\u0966'}};
    const QString name = value.toLower().replace(u' ', u'-');
    if (!zeros.contains(name))
        return PolicyFault{.cause = Cause::NotAChoice, .detail = zeros.keys().join(u", "_s)};
    policy.digits = name;
    policy.zero = zeros[name];
    return {};
}

Verdict readPath(Policy& policy, const QString& value, QString Policy::* path) {
    static const QRegularExpression variable(uR"(%(\w+)%|^\$(\w+)|^~(?=[/\\]|$))"_s);
    static const QRegularExpression secondSetting(uR"(\s[\w-]+\s*=)"_s);
    if (value.contains(secondSetting))
        return PolicyFault{Cause::NotASetting};
    QString folder;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : variable.globalMatch(value)) {
        const QString name = match.captured(1) + match.captured(2);
        const QString meaning = name.isEmpty() ? QDir::homePath() : qEnvironmentVariable(qPrintable(name));
        if (meaning.isEmpty())
            return PolicyFault{.cause = Cause::UnknownVariable, .detail = match.captured()};
        folder += value.mid(done, match.capturedStart() - done) + meaning;
        done = match.capturedEnd();
    }
    folder += value.mid(done);
#ifdef Q_OS_WIN
    static const QRegularExpression impossible(uR"(^$|[<>"|?*])"_s);
#else
    // A drive or a share would become a folder with a strange name.
    static const QRegularExpression impossible(uR"(^$|^[A-Za-z]:|^\\\\)"_s);
#endif
    if (folder.contains(impossible))
        return PolicyFault{Cause::NotAFolder};
    policy.*path =
        QDir::cleanPath(QFileInfo(policy.path).dir().absoluteFilePath(folder.replace(u'\\', u'/')));
    return {};
}

Verdict readDataFolder(Policy& policy, const QString& value) {
    return readPath(policy, value, &Policy::dataFolder);
}

Verdict readTranslation(Policy& policy, const QString& value) {
    constexpr qsizetype mostNamed = 10;
    if (Verdict fault = readPath(policy, value, &Policy::translationFile))
        return fault;
    const Corrections& read = policy.corrections = Corrections::read(policy.translationFile);
    if (!read.failure.isEmpty())
        return PolicyFault{.cause = Cause::NotATranslation, .detail = read.failure};
    Policy named;
    if (readLanguage(named, read.language))
        return PolicyFault{.cause = Cause::NotATranslation,
                           .detail = u"language=\"%1\""_s.arg(read.language)};
    policy.corrections.language = named.language;
    QStringList lines;
    for (const qint64 line : read.unsound.mid(0, mostNamed))
        lines << QString::number(line);
    return lines.isEmpty() ? Verdict()
                           : PolicyFault{.cause = Cause::UnsoundTranslation, .detail = lines.join(u", "_s)};
}

Verdict readInvitation(Policy& policy, const QString& value) {
    policy.invitation = sync::Invitation::parse(value);
    return policy.invitation ? Verdict() : PolicyFault{Cause::NotAnInvitation};
}

Verdict readRoomAt(Policy& policy, const QString& value) {
    policy.roomAt = sync::Address::parse(value);
    // Only a browser comes by https.
    if (policy.roomAt && policy.roomAt->secure)
        policy.roomAt.reset();
    return policy.roomAt ? Verdict() : PolicyFault{Cause::NotAnAddress};
}

Verdict readDeviceName(Policy& policy, const QString& value) {
    policy.deviceName = value;
    return {};
}

// By name, in lower case and with nothing between its words.
const std::map<QString, Reader>& readers() {
    static const std::map<QString, Reader> all{{u"kiosk"_s, switchIn(&Policy::kiosk)},
                                               {u"fullscreen"_s, switchIn(&Policy::fullScreen)},
                                               {u"sound"_s, switchIn(&Policy::sound)},
                                               {u"mute"_s, switchIn(&Policy::sound, true)},
                                               {u"calm"_s, switchIn(&Policy::calm)},
                                               {u"lowreach"_s, switchIn(&Policy::lowReach)},
                                               {u"ignorepalms"_s, switchIn(&Policy::touchFilter)},
                                               {u"pin"_s, readPin},
                                               {u"idleminutes"_s, readIdleMinutes},
                                               {u"language"_s, readLanguage},
                                               {u"lang"_s, readLanguage},
                                               {u"digits"_s, readDigits},
                                               {u"translation"_s, readTranslation},
                                               {u"renderer"_s, readRenderer},
                                               {u"rooms"_s, switchIn(&Policy::rooms)},
                                               {u"invitation"_s, readInvitation},
                                               {u"roomat"_s, readRoomAt},
                                               {u"devicename"_s, readDeviceName},
                                               {u"datadir"_s, readDataFolder},
                                               {u"datafolder"_s, readDataFolder}};
    return all;
}

// Whether it has the word "kiosk", give or take a slip of the fingers.
bool speaksOfKiosk(const QString& text) {
    static const QRegularExpression slipped(u"iosk|k.{0,2}osk|ki.{0,2}sk|kio.{0,2}k|kios|koisk|kisok|uiosc"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    return text.contains(slipped);
}

class LineReader {
public:
    explicit LineReader(Policy& policy) : m_policy(policy) {}

    void read(const QString& line, int number) {
        static const QRegularExpression silent(uR"(^([;#].*|\[[^\]=]*\]\s*([;#].*)?)?$)"_s);
        static const QRegularExpression setting(uR"(^([\p{L}\s_-]{1,40})[=:](.*)$)"_s);
        static const QRegularExpression pinLike(uR"(\bp[in]{1,2}|\b[in]p[in]\b|passw)"_s,
                                                QRegularExpression::CaseInsensitiveOption);
        if (line.startsWith(u'['))
            m_section = line;
        if (line.contains(silent))
            return;
        const QRegularExpressionMatch match = setting.match(line);
        const QString name = match.captured(1).trimmed();
        Verdict fault =
            match.hasMatch() ? take(name, bare(match.captured(2))) : PolicyFault{Cause::NotASetting};
        if (!fault)
            return;
        fault->line = number;
        fault->name = name;
        m_policy.faults << *fault;
        // A folder or a file may be called anything.
        if (fault->cause == Cause::NotAFolder || fault->cause == Cause::UnknownVariable ||
            fault->isOfTranslation())
            return;
        m_doubtful |= speaksOfKiosk(m_section + line);
        m_policy.pinInDoubt |= line.contains(pinLike);
    }

    [[nodiscard]] bool mayHaveMeantKiosk() const { return m_doubtful; }

private:
    Verdict take(const QString& name, const QString& value) {
        static const QRegularExpression between(uR"([\s_-])"_s);
        const QString key = name.toLower().remove(between);
        const auto reader = readers().find(key);
        if (reader == readers().end())
            return PolicyFault{Cause::UnknownName};
        if (const auto given = m_given.find(key); given != m_given.end())
            return given->second.compare(value, Qt::CaseInsensitive) == 0 ? Verdict()
                                                                          : PolicyFault{Cause::Repeated};
        Verdict fault = reader->second(m_policy, value);
        if (!fault)
            m_given[key] = value;
        return fault;
    }

    Policy& m_policy;
    std::map<QString, QString> m_given;
    QString m_section;
    bool m_doubtful = false;
};

} // namespace

Policy Policy::parse(const QByteArray& bytes, const QString& path) {
    static const QRegularExpression notText(uR"([\x00-\x08]|^\{\\rtf)"_s);
    static const QRegularExpression lineEnd(u"\r\n|\r|\n"_s);
    Policy policy;
    policy.path = path;
    // A mark in the middle comes of joining two files.
    const QString text = decoded(bytes).remove(QChar::ByteOrderMark).replace(QChar::Nbsp, u' ');
    if (bytes.size() > mostBytes || text.contains(notText))
        return unusable(path, {Cause::NotText});
    LineReader reader(policy);
    for (int number = 1; const QString& line : text.split(lineEnd))
        reader.read(line.trimmed(), number++);
    policy.kiosk |= reader.mayHaveMeantKiosk();
    return policy;
}

} // namespace numberyard
