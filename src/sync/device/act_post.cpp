#include "sync/device/act_post.h"

#include "base/tokens.h"

namespace numberyard::sync {
namespace {

constexpr Time minute = 60'000;

struct Unreported {
    static constexpr auto shelf = "unreported";
    static constexpr bool routine = true;

    QString hub;
    Act act;
    std::uint64_t time = 0;

    static void fields(auto& self, auto&& field) {
        field("hub", self.hub);
        field("act", self.act);
        field("time", self.time);
    }
};

using Backlog = std::map<QString, Unreported>;

} // namespace

void ActPost::add(const Act& act) {
    withKeyring(
        m_records, this,
        [note = Unreported{m_hub, act, static_cast<std::uint64_t>(m_records.now())}](Keyring& keyring) {
            // A page that is looked at again and again in one sitting is one line.
            const bool repeated = std::ranges::any_of(keyring.all<Unreported>(), [&](const auto& each) {
                return each.second.hub == note.hub && each.second.act == note.act &&
                       note.time - each.second.time < 60 * minute;
            });
            if (note.act.exported || !repeated)
                keyring.put(note, tokenInOrder(static_cast<Time>(note.time)));
            return true;
        },
        [this](const Keyed<bool>&) { send(); });
}

void ActPost::use(Link& link) {
    if (std::exchange(m_link, &link) == &link)
        return;
    m_sent.clear();
    send();
}

void ActPost::send() {
    if (!m_link)
        return;
    withKeyring(
        m_records, this, [](Keyring& keyring) { return keyring.all<Unreported>(); },
        [this](const Keyed<Backlog>& waiting) {
            for (const auto& [id, note] : waiting.value) {
                if (!m_link || note.hub != m_hub || m_sent.contains(id))
                    continue;
                m_sent << id;
                Act act = note.act;
                act.id = id;
                act.minutesAgo = static_cast<int>((m_records.now() - static_cast<Time>(note.time)) / minute);
                m_link->send(act);
            }
        });
}

void ActPost::strikeOff(const Act& act) {
    withKeyring(
        m_records, this, [id = act.id](Keyring& keyring) { return keyring.remove<Unreported>(id); },
        [](const Keyed<bool>&) {});
}

} // namespace numberyard::sync
