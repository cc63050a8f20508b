#pragma once

#include "server/hosted_school.h"

namespace numberyard::server {

// The schools that a server knows, and those that it has open. It reads the directory every second, which
// also tells whether the database is there.
class Schools : public QObject {
    Q_OBJECT

public:
    Schools(Storage storage, Listings listings);

    [[nodiscard]] const Storage& storage() const { return m_storage; }
    [[nodiscard]] bool isHealthy() const { return m_healthy; }
    [[nodiscard]] const Listings& listings() const { return m_listings; }
    [[nodiscard]] QList<HostedSchool*> open() const;
    // By what its devices call it. Empty if there is none.
    [[nodiscard]] QString nameOf(const QString& known) const;

    // As HostedSchool::whenReady().
    void with(const QString& name, QObject* asker, const HostedSchool::Then& then);
    // For a school that may have been added within the last second.
    void lookAgain(QObject* asker, const std::function<void()>& then);

signals:
    void opened(numberyard::server::HostedSchool* school);

private:
    void look();
    void take(const sync::Keyed<std::optional<Listings>>& found);
    void visitNext();

    Storage m_storage;
    Listings m_listings;
    // Used on the executor alone.
    std::optional<QString> m_edition;
    bool m_healthy = true;
    bool m_looking = false;
    QList<std::pair<QPointer<QObject>, std::function<void()>>> m_askers;
    std::map<QString, std::unique_ptr<HostedSchool>> m_open;
    // By a school's key, since a restore may give its name to another: the day on which it was last opened
    // for its upkeep.
    QHash<QString, int> m_visited;
    QTimer m_timer;
    ThreadExecutor m_executor{1};
};

} // namespace numberyard::server
