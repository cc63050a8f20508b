#include "devices/site.h"

#include "devices/postgres.h"
#include "support/files.h"

#include <QRegularExpression>

namespace numberyard::test {
namespace {

QString storageOf(const Site& site) {
    return " --data-dir server" + (site.database.isEmpty() ? QString() : " --database " + site.database);
}

} // namespace

Site::Server::Server(const Site& site, quint16 wanted, const QString& options) {
    process.setWorkingDirectory(site.folder.path());
    process.setReadChannel(QProcess::StandardError);
    process.start(programPath("numberyard-server"),
                  QProcess::splitCommand(QString("--listen 127.0.0.1:%1 %2").arg(wanted).arg(options) +
                                         storageOf(site)));
    while (!process.canReadLine() && process.waitForReadyRead(60000)) {
    }
    const QString line = process.readLine();
    const QRegularExpressionMatch ports = QRegularExpression(R"(port (\d+)(?:.*port (\d+))?)").match(line);
    if (!ports.hasMatch())
        throw std::runtime_error(line.toStdString());
    port = ports.captured(1).toUShort();
    httpsPort = ports.captured(2).toUShort();
}

Site::Server::~Server() {
    process.kill();
    process.waitForFinished();
}

Site::Site() : Site(Postgres::isWanted() ? Postgres::shared().newDatabase() : QString()) {}

void Site::start(const QString& options) {
    // The one before must give up its port first.
    server.reset();
    server = std::make_unique<Server>(*this, port, options);
    port = server->port;
}

Cli Site::run(const QString& arguments) const {
    return {folder.path(), arguments + " --json" + storageOf(*this), {}, "numberyard-server"};
}

QJsonDocument Site::ask(const QString& arguments) const {
    Cli command = run(arguments);
    if (command.exitCode() != 0)
        throw std::runtime_error((arguments + ": " + command.errors()).toStdString());
    return command.json();
}

sync::Invitation Site::invite(const QString& options) const {
    return sync::Invitation::parse(ask("invite " + options)["invitation"].toString())
        .value_or(sync::Invitation{});
}

void Site::enrolThrough(Device& office, const QString& options, const QString& family) const {
    office.school.enrol("Oak", {listed("Ada", family + "Ashgrove"), listed("Bo", family + "Birchall")});
    office.school.enrol("Elm", {listed("Cy", family + "Cedarwood")});
    office.join(invite("--role teacher " + options));
}

void Site::addStaff(const QString& name, const QString& classes, const QString& school) const {
    const QJsonDocument made =
        ask("staff add " + name + ' ' + classes + (school.isEmpty() ? QString() : " --school " + school));
    if (post("/sign-in",
             {{"school", school}, {"name", name}, {"password", made["password"]}, {"newPassword", password}})
            .status != 200)
        throw std::runtime_error("the first password was refused");
}

Site::Reply Site::fetch(const QByteArray& request, const QString& from) const {
    QTcpSocket socket;
    socket.bind(QHostAddress(from));
    socket.connectToHost("127.0.0.1", port);
    socket.write(request);
    NUMBERYARD_UNTIL(socket.state() == QAbstractSocket::UnconnectedState);
    const QByteArray all = socket.bytesAvailable() > 0 ? socket.readAll() : QByteArray();
    return {all.mid(9, 3).toInt(), all.mid(all.indexOf("\r\n\r\n") + 4)};
}

Site::Reply Site::post(const QByteArray& path, const QJsonObject& body, const QString& from,
                       const QByteArray& headers) const {
    const QByteArray bytes = bytesOf(body);
    return fetch("POST " + path + " HTTP/1.1\r\n" + headers +
                     "Content-Type: application/json\r\nContent-Length: " + QByteArray::number(bytes.size()) +
                     "\r\n\r\n" + bytes,
                 from);
}

Site::Reply Site::signIn(const QString& name, const QString& typed, const QString& school,
                         const QString& from) const {
    return post("/sign-in", {{"school", school}, {"name", name}, {"password", typed}}, from);
}

sync::Invitation Site::invitationIn(const Reply& reply) const {
    if (reply.status != 200)
        throw std::runtime_error("it was refused: " + reply.body.toStdString());
    return {reply.text("child").isEmpty() ? sync::Role::Teacher : sync::Role::Pupil,
            reply.text("hub"),
            reply.text("secret"),
            {"127.0.0.1", port}};
}

} // namespace numberyard::test
