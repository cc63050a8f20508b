#include "school/print/paper_words.h"

#include "school/words/learning_words.h"

#include <QLocale>

using namespace Qt::StringLiterals;

namespace numberyard::paper {

QString textOf(std::string_view code) {
    return QString::fromStdString(std::string(code));
}

QString curriculumOf(std::span<const TopicId> topics, Curriculum curriculum) {
    QStringList commonCore;
    QStringList england;
    for (const TopicId topic : topics) {
        if (curriculum == Curriculum::Both || curriculum == Curriculum::CommonCore)
            commonCore += commonCoreCodes(topic);
        if (curriculum == Curriculum::Both || curriculum == Curriculum::England)
            england += englandCodes(topic);
    }
    commonCore.removeDuplicates();
    england.removeDuplicates();
    // Isolated, or a code that begins with a digit would come apart in a right-to-left line.
    const auto listed = [](const QStringList& codes) {
        return QLocale().textDirection() == Qt::RightToLeft ? u" \u2066%1\u2069"_s.arg(codes.join(u", "_s))
                                                            : u' ' + codes.join(u", "_s);
    };
    return dotted({commonCore.isEmpty() ? QString() : Paper::tr("Common Core") + listed(commonCore),
                   england.isEmpty() ? QString() : Paper::tr("England") + listed(england)});
}

QString dotted(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

} // namespace numberyard::paper
