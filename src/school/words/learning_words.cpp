#include "school/words/learning_words.h"

#include "core/names.h"
#include "learning/topics.h"

#include <QCoreApplication>

namespace numberyard {
namespace {

struct Learning {
    Q_DECLARE_TR_FUNCTIONS(Learning)
};

QStringList textsOf(std::string_view codes) {
    QStringList texts;
    for (const std::string_view code : entriesIn(codes))
        texts << QString::fromLatin1(QByteArrayView(code));
    return texts;
}

} // namespace

QString topicName(TopicId topic) {
    return Learning::tr(topicOf(topic).name);
}

QString emblemOf(TopicId topic) {
    return QString::fromLatin1(QByteArrayView(topicOf(topic).emblem));
}

QString strandName(Strand line) {
    const std::array names{Learning::tr("Counting"),
                           Learning::tr("Place value"),
                           Learning::tr("Adding and taking away"),
                           Learning::tr("Multiplying and dividing"),
                           Learning::tr("Fractions"),
                           Learning::tr("Decimals and percentages"),
                           Learning::tr("Reasoning"),
                           Learning::tr("Branch lines")};
    return names.at(static_cast<std::size_t>(line));
}

QStringList englandCodes(TopicId topic) {
    return textsOf(topicOf(topic).england);
}

QStringList commonCoreCodes(TopicId topic) {
    return textsOf(topicOf(topic).commonCore);
}

QString slipName(const std::string& slip) {
    const std::array names{Learning::tr("Only one side"),
                           Learning::tr("Only part of a side"),
                           Learning::tr("The wrong inverse"),
                           Learning::tr("Only part of a bracket"),
                           Learning::tr("Unlike terms joined"),
                           Learning::tr("A wrong sign"),
                           Learning::tr("Arithmetic"),
                           Learning::tr("One too many or too few"),
                           Learning::tr("The wrong operation"),
                           Learning::tr("A neighbouring fact"),
                           Learning::tr("Digits reversed"),
                           Learning::tr("Digits in the wrong place"),
                           Learning::tr("Nothing carried"),
                           Learning::tr("The smaller digit taken from the larger"),
                           Learning::tr("Ten too many"),
                           Learning::tr("The wrong direction"),
                           Learning::tr("The scale misread"),
                           Learning::tr("The wrong neighbour"),
                           Learning::tr("The remainder misread"),
                           Learning::tr("Stopped a step early"),
                           Learning::tr("Tops and bottoms treated alike"),
                           Learning::tr("Larger digits taken for a larger number"),
                           Learning::tr("A fraction upside down"),
                           Learning::tr("Part and whole confused"),
                           Learning::tr("Adding and scaling confused"),
                           Learning::tr("Equal, but not in the form asked for"),
                           Learning::tr("Worked from left to right"),
                           Learning::tr("Not a factor, or not a multiple"),
                           Learning::tr("Odd, even or prime confused"),
                           Learning::tr("Only the top changed")};
    static_assert(std::tuple_size_v<decltype(names)> == namesOf(SlipKind{}).size());
    const std::optional<SlipKind> kind = fromName<SlipKind>(slip);
    return kind ? names.at(static_cast<std::size_t>(*kind)) : Learning::tr("A false line");
}

QString standingName(Standing standing) {
    switch (standing) {
    case Standing::Untried: return Learning::tr("Untried");
    case Standing::Begun: return Learning::tr("Begun");
    case Standing::Wrong: return Learning::tr("Wrong");
    case Standing::Slow: return Learning::tr("Slow", "a fact that is known, but not quickly");
    case Standing::Fluent: return Learning::tr("Fluent");
    }
    return {};
}

} // namespace numberyard
