#include "server/relay.h"

namespace numberyard::server {
namespace {

constexpr int announcingMs = 2000;
constexpr int announcementHoldsMs = 10000;

// A line is this, the school's name, and for a word, its message; with spaces between.
QByteArray tagOf(bool forAll) {
    return QByteArray::number(sync::protocolVersion) + (forAll ? "-all" : "-class");
}

} // namespace

Relay::Relay(Schools& schools)
    : m_schools(schools), m_channel(postgres::channelAt(schools.storage().database(), this,
                                                        [this](const QByteArray& line) { hear(line); })) {
    connect(&schools, &Schools::opened, this, [this](HostedSchool* school) {
        connect(
            school->hub(), &sync::Hub::passed, this,
            [this, name = school->name()](const sync::Live& word, bool forAll) { pass(name, word, forAll); });
    });
    connect(&m_announcing, &QTimer::timeout, this, [this] {
        for (const HostedSchool* school : m_schools.open()) {
            if (school->hub()->hasTeachers())
                m_channel->say(tagOf(false) + ' ' + school->name().toUtf8() + ' ');
        }
    });
    m_announcing.start(announcingMs);
}

void Relay::pass(const QString& school, const sync::Live& word, bool forAll) {
    if (word.role == sync::Role::Teacher || !m_teachersElsewhere.value(school).hasExpired())
        m_channel->say(tagOf(forAll) + ' ' + school.toUtf8() + ' ' + sync::encoded(word));
}

void Relay::hear(const QByteArray& line) {
    const QByteArray padded = line + "  ";
    const qsizetype first = padded.indexOf(' ');
    const qsizetype second = padded.indexOf(' ', first + 1);
    const bool forAll = padded.left(first) == tagOf(true);
    if (!forAll && padded.left(first) != tagOf(false))
        return;
    const QString name = QString::fromUtf8(padded.mid(first + 1, second - first - 1));
    const std::optional<sync::Message> message = sync::messageIn(padded.mid(second));
    const auto* word = message ? std::get_if<sync::Live>(&*message) : nullptr;
    if (!word || word->role == sync::Role::Teacher)
        m_teachersElsewhere[name].setRemainingTime(announcementHoldsMs);
    for (const HostedSchool* school : word ? m_schools.open() : QList<HostedSchool*>()) {
        if (school->name() == name)
            school->hub()->relay(*word, forAll);
    }
}

} // namespace numberyard::server
