#pragma once

#include "server/schools.h"
#include "server/tries.h"

namespace numberyard::server {

// Checks staff's passwords and children's homework cards, and gives each a secret for their school's hub.
class Reception : public QObject {
public:
    enum class Verdict : std::uint8_t { In, Wrong, MustChoose, TooShort, Slowed, Busy };

    struct Answer {
        Verdict verdict = Verdict::Busy;
        // Seconds, if it was slowed.
        int wait = 0;
        QString hub = {};
        QString secret = {};
        // For a child: what tells them from a sibling in one browser.
        QString child = {};

        static void fields(auto& self, auto&& field) {
            field("verdict", self.verdict);
            field("wait", self.wait);
            field("hub", self.hub);
            field("secret", self.secret);
            field("child", self.child);
        }
    };

    struct Claim {
        // It may be left out where the server has only one.
        QString school;
        QString name;
        QString password;
        // If they are choosing another.
        QString newPassword;

        static void fields(auto& self, auto&& field) {
            field("school", self.school);
            field("name", self.name);
            field("password", self.password);
            field("newPassword", self.newPassword);
        }
    };

    using Done = std::function<void(const Answer&)>;

    explicit Reception(Schools& schools);

    void signIn(const QHostAddress& from, Claim claim, const Done& done);
    void signOut(const QString& hub, const QString& secret, const Done& done);
    void showCard(const QHostAddress& from, const QString& typed, const Done& done);

private:
    // `attempt` is called unless the tries are spent, and a try that is not wrong is given back.
    void rationed(const QList<Ration>& rations, const std::function<void(const Done&)>& attempt,
                  const Done& done);
    void checkPassword(const Claim& claim, const std::optional<sync::Staff>& staff, const Done& done);
    void conclude(const Claim& claim, const sync::Staff& checked, Verdict verdict, const QString& newHash,
                  const Done& done);
    void lookForCard(const QString& code, QStringList schools, const Done& done);
    // `then` is told whether it could be done.
    void onDirectory(const std::function<void(sync::Keyring&)>& work, const std::function<void(bool)>& then);

    Schools& m_schools;
    int m_hashing = 0;
    QTimer m_tidying;
    ThreadExecutor m_directory{1};
    // One hash at a time bounds the memory, and leaves the lessons their share of the machine.
    ThreadExecutor m_hasher{1};
};

constexpr auto namesOf(Reception::Verdict /*unused*/) {
    return std::to_array<std::string_view>({"in", "wrong", "must-choose", "too-short", "slowed", "busy"});
}

} // namespace numberyard::server
