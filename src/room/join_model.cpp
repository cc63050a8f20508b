#include "room/join_model.h"

#include "sync/device/member_words.h"

#include <QCoreApplication>
#include <QHostAddress>

namespace numberyard::room {
namespace {

struct JoinWords {
    Q_DECLARE_TR_FUNCTIONS(Room)
};

} // namespace

JoinModel::JoinModel(const sync::KeyPair& keys, const sync::Hello& hello, const Policy& policy)
    : m_takesAddress(!policy.servedBy), m_keptToLoopback(policy.roomAt && policy.roomAt->isLoopback()),
      m_joining(keys, hello, policy.roomAt) {
    connect(&m_joining, &sync::Joining::changed, this, &JoinModel::changed);
    if (policy.servedBy)
        m_joining.tryAddress(*policy.servedBy);
}

QList<Card> JoinModel::offers() const {
    QList<Card> cards;
    for (const auto& [hub, pictures] : m_joining.offers())
        cards << Card{hub, {}, pictures.join(u' ')};
    return cards;
}

QString JoinModel::advice() const {
    if (m_joining.offers().isEmpty())
        return textOf(m_joining.hitch());
    return isWaiting() ? JoinWords::tr("Waiting for the teacher.")
                       : JoinWords::tr("Are these pictures on the board? Then tap them.");
}

QString JoinModel::tryAddress(const QString& text) {
    const std::optional<sync::Address> address = sync::Address::parse(text);
    // Qt would take "192.168" for an address too.
    const bool cutShort = address && !QHostAddress(address->host).isNull() && !address->host.contains(u':') &&
                          address->host.count(u'.') != 3;
    // Only a browser comes by https.
    if (!address || cutShort || address->secure || (m_keptToLoopback && !address->isLoopback()))
        return JoinWords::tr("Type the whole address, as the board shows it.");
    m_joining.tryAddress(*address);
    return {};
}

} // namespace numberyard::room
