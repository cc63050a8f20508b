#include "kit/model/question_view.h"

#include "learning/correction.h"
#include "school/words/question_words.h"

namespace numberyard::kit {

QStringList QuestionView::choices() const {
    QStringList texts;
    for (const Term& choice : question.parts().choices)
        texts << QString::fromStdString(choice);
    return texts;
}

QString QuestionView::prompt() const {
    return promptText(question);
}

QString QuestionView::tip() const {
    return tipText(question.parts().tip);
}

QString QuestionView::spoken() const {
    return spokenQuestion(question);
}

bool QuestionView::isStory() const {
    return numberyard::isStory(question);
}

bool QuestionView::isPictureAlone() const {
    const Parts& parts = question.parts();
    return parts.text == "?" &&
           (parts.shown.kind == Figure::Kind::Dots || parts.shown.kind == Figure::Kind::Frames);
}

QString QuestionView::tried(const QString& given) const {
    return QString::fromStdString(correctionOf(question, given.toStdString()).tried);
}

QString QuestionView::explanation() const {
    QStringList steps;
    for (const Term& step : question.parts().steps)
        steps << spokenNotation(step);
    return tip() + u' ' + steps.join(QStringLiteral(". "));
}

} // namespace numberyard::kit
