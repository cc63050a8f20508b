#include "school/words/learning_words.h"

#include "core/names.h"
#include "learning/topics.h"

#include <QCoreApplication>

namespace numberyard {
namespace {

struct Learning {
    Q_DECLARE_TR_FUNCTIONS(Learning)
};

QStringList textsOf(const std::vector<std::string_view>& codes) {
    QStringList texts;
    for (const std::string_view code : codes)
        texts << QString::fromLatin1(QByteArrayView(code));
    return texts;
}

} // namespace

QString topicName(TopicId topic) {
    return Learning::tr(topicOf(topic).name);
}

QStringList englandCodes(TopicId topic) {
    return textsOf(topicOf(topic).england);
}

QStringList commonCoreCodes(TopicId topic) {
    return textsOf(topicOf(topic).commonCore);
}

QString slipName(const std::string& slip) {
    const std::array names{Learning::tr("Only one side"),       Learning::tr("Only part of a side"),
                           Learning::tr("The wrong inverse"),   Learning::tr("Only part of a bracket"),
                           Learning::tr("Unlike terms joined"), Learning::tr("A wrong sign"),
                           Learning::tr("Arithmetic")};
    const std::optional<SlipKind> kind = fromName<SlipKind>(slip);
    return kind ? names.at(static_cast<std::size_t>(*kind)) : Learning::tr("A false line");
}

QString standingName(Standing standing) {
    switch (standing) {
    case Standing::Untried: return Learning::tr("Untried");
    case Standing::Wrong: return Learning::tr("Wrong");
    case Standing::Slow: return Learning::tr("Slow", "a fact that is known, but not quickly");
    case Standing::Fluent: return Learning::tr("Fluent");
    }
    return {};
}

QStringList tokenTexts(const Question& question, const QString& blank) {
    using enum Question::Token::Kind;
    QStringList texts;
    for (const auto& [kind, value] : question.tokens()) {
        switch (kind) {
        case Number: texts << QString::fromStdString(value.text()); break;
        case Plus: texts << QStringLiteral("+"); break;
        case Minus: texts << QStringLiteral("−"); break;
        case Times: texts << QStringLiteral("×"); break;
        case Divide: texts << QStringLiteral("÷"); break;
        case Equals: texts << QStringLiteral("="); break;
        case Blank: texts << blank; break;
        }
    }
    return texts;
}

QString solvedText(const Question& fact) {
    return askedText(fact, QString::fromStdString(fact.answer().text()));
}

QString askedText(const Question& fact, const QString& blank) {
    return tokenTexts(fact, blank).join(u' ');
}

} // namespace numberyard
