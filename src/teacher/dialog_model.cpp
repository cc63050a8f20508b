#include "teacher/dialog_model.h"

#include "ui/fonts/fonts.h"

namespace numberyard::teacher {

void DialogModel::askText(const QString& title, const QString& text, Check check, Answer answer) {
    m_check = std::move(check);
    show(Kind::Text, title, text, std::move(answer));
}

void DialogModel::askOne(const QString& title, Look look, const QList<Card>& cards, Answer answer,
                         const QString& pictures) {
    m_look = look;
    m_cards = cards;
    show(Kind::One, title, pictures, std::move(answer));
}

void DialogModel::askSeveral(const QString& title, const QList<Card>& cards,
                             std::function<void(const QStringList&)> answer) {
    m_look = Look::Names;
    m_cards = cards;
    m_toggled = std::move(answer);
    show(Kind::Several, title, {}, {});
}

void DialogModel::confirm(const QString& title, const QString& text, const QString& verb,
                          std::function<void()> agreed) {
    m_verb = verb;
    show(Kind::Confirm, title, text, [agreed = std::move(agreed)](const QString&) { agreed(); });
}

void DialogModel::tell(const QString& title, const QString& text) {
    show(Kind::Message, title, text, {});
}

void DialogModel::wait(const QString& title) {
    show(Kind::Busy, title, {}, {});
}

void DialogModel::close() {
    m_kind = Kind::None;
    emit changed();
}

void DialogModel::work(const QString& title, Steps<QString> job) {
    wait(title);
    m_worker.runInSteps(std::move(job), [this, title](const QString& outcome) { tell(title, outcome); });
}

void DialogModel::answer(const QString& value) {
    if (m_kind == Kind::Several) {
        toggle(value);
        return;
    }
    const QString text =
        m_kind == Kind::Text ? value.simplified().normalized(QString::NormalizationForm_C) : value;
    m_refusal = m_kind == Kind::Text && m_check ? m_check(text) : QString();
    emit refused();
    if (!m_refusal.isEmpty() || m_kind == Kind::None || m_kind == Kind::Busy)
        return;
    m_kind = Kind::None;
    if (const Answer answer = std::exchange(m_answer, {}))
        answer(text);
    emit changed();
}

bool DialogModel::cancel() {
    if (m_kind == Kind::None)
        return false;
    if (m_kind != Kind::Busy)
        m_kind = Kind::None;
    emit changed();
    return true;
}

void DialogModel::show(Kind kind, const QString& title, const QString& text, Answer answer) {
    fonts::cover(title + text);
    m_kind = kind;
    m_title = title;
    m_text = text;
    m_refusal.clear();
    m_answer = std::move(answer);
    emit cardsChanged();
    emit refused();
    emit changed();
    emit asked();
}

void DialogModel::toggle(const QString& key) {
    QList<Card> cards = m_cards;
    QStringList keys;
    for (Card& card : cards) {
        card.on = card.on != (card.key == key);
        if (card.on)
            keys << card.key;
    }
    if (keys.isEmpty())
        return;
    m_cards = cards;
    m_toggled(keys);
    emit cardsChanged();
}

} // namespace numberyard::teacher
