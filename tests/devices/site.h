#pragma once

#include "devices/room.h"
#include "support/cli.h"

namespace numberyard::test {

// A school server's records, in a folder or a database, with numberyard-server running on them.
class Site {
public:
    struct Reply {
        int status = 0;
        QByteArray body = {};

        [[nodiscard]] QString text(const QString& field) const { return objectIn(body)[field].toString(); }
    };

    // One process.
    class Server {
    public:
        Server(const Site& site, quint16 wanted, const QString& options);
        Server(const Server&) = delete;
        Server& operator=(const Server&) = delete;
        ~Server();

        QProcess process;
        quint16 port = 0;
        quint16 httpsPort = 0;
    };

    // In a database if the suite wants one.
    Site();
    explicit Site(QString url) : database(std::move(url)) {}

    // On the port that it had before, if it has run.
    void start(const QString& options = {});
    [[nodiscard]] Cli run(const QString& arguments) const;
    // It throws unless the command succeeds.
    [[nodiscard]] QJsonDocument ask(const QString& arguments) const;
    void order(const QString& arguments) const { std::ignore = ask(arguments); }
    [[nodiscard]] sync::Invitation invite(const QString& options) const;
    // Oak has Ada and Bo, and Elm has Cy. Their family names begin with `family`.
    void enrolThrough(Device& office, const QString& options = {}, const QString& family = {}) const;
    // An account whose password has been chosen already.
    void addStaff(const QString& name, const QString& classes, const QString& school = {}) const;
    static constexpr auto password = "a password of my own";

    // These call from any loopback address, and run the event loop meanwhile.
    [[nodiscard]] Reply fetch(const QByteArray& request, const QString& from = "127.0.0.1") const;
    [[nodiscard]] Reply get(const QByteArray& path) const {
        return fetch("GET " + path + " HTTP/1.1\r\n\r\n");
    }
    [[nodiscard]] Reply post(const QByteArray& path, const QJsonObject& body,
                             const QString& from = "127.0.0.1", const QByteArray& headers = {}) const;
    [[nodiscard]] Reply signIn(const QString& name, const QString& typed = password,
                               const QString& school = {}, const QString& from = "127.0.0.1") const;
    // What a browser makes of a password or a card that was taken.
    [[nodiscard]] sync::Invitation invitationIn(const Reply& reply) const;

    QTemporaryDir folder{quickFolderTemplate()};
    QString database;
    quint16 port = 0;
    std::unique_ptr<Server> server;
};

} // namespace numberyard::test
