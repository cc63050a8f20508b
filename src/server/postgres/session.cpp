#include "server/postgres/session.h"

#include <QRegularExpression>
#include <QtEndian>

#include <libpq-fe.h>

using namespace Qt::StringLiterals;

namespace numberyard::postgres {
namespace {

// Each statement was written for one index, and is planned once, perhaps while its table is still empty. So
// the planner is kept to the lookups and loops that SQLite would use. A commit must be durable, whatever the
// database's own default, and a server that dies in a transaction must not keep its school locked.
constexpr auto sessionSettings = R"sql(
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off; SET jit = off;
    SET plan_cache_mode = force_generic_plan; SET lock_timeout = '30s';
    SET idle_in_transaction_session_timeout = '60s'; SET tcp_user_timeout = '10s';
    SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2;
    SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') IN ('off', 'local', 'remote_write')
)sql"_L1;

// Of the types that the tables have.
enum class TypeId : std::uint8_t { Bytes = 17, Long = 20, Int = 23 };

class ResultRow : public Connection::Row {
public:
    ResultRow(const PGresult& result, int row) : m_result(result), m_row(row) {}

    [[nodiscard]] QVariant value(int column) const override {
        if (PQgetisnull(&m_result, m_row, column))
            return {};
        const QByteArrayView bytes(PQgetvalue(&m_result, m_row, column),
                                   PQgetlength(&m_result, m_row, column));
        const auto isOf = [type = PQftype(&m_result, column)](TypeId id) {
            return type == static_cast<Oid>(id);
        };
        if (isOf(TypeId::Long))
            return qFromBigEndian<qint64>(bytes.data());
        if (isOf(TypeId::Int))
            return qFromBigEndian<qint32>(bytes.data());
        return isOf(TypeId::Bytes) ? QVariant(bytes.toByteArray()) : QVariant(QString::fromUtf8(bytes));
    }
    [[nodiscard]] int size() const override { return PQnfields(&m_result); }

private:
    const PGresult& m_result;
    int m_row;
};

// It numbers the parameters, and drops what only SQLite needs: its hints about indexes, and its casts between
// text and bytes. Here every body is bytes.
QByteArray inPostgresSql(QString sql) {
    static const QRegularExpression hint(uR"(INDEXED BY \w+|NOT INDEXED|\+(?=subject))"_s);
    static const QRegularExpression cast(uR"(CAST\((.+?) AS (?:BLOB|TEXT)\))"_s);
    QByteArray numbered;
    for (int count = 0; const char each : sql.remove(hint).replace(cast, uR"(\1)"_s).toUtf8())
        numbered += each == '?' ? '$' + QByteArray::number(++count) : QByteArray(1, each);
    return numbered;
}

FileError refusal(const char* cause) {
    return {FileError::Kind::Refused, {}, QString::fromUtf8(cause).section(u'\n', 0, 0).simplified()};
}

PGconn* connectTo(const QString& url) {
    const QByteArray text = url.toUtf8();
    // libpq would quote it, password and all.
    const std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)> parsed(
        PQconninfoParse(text.constData(), nullptr), PQconninfoFree);
    if (!parsed)
        throw refusal("its address cannot be read; one is like postgresql://USER@HOST/DATABASE");
    // What the address says overrules those before it.
    const std::array<const char*, 9> names{"connect_timeout",
                                           "tcp_user_timeout",
                                           "keepalives_idle",
                                           "keepalives_interval",
                                           "target_session_attrs",
                                           "application_name",
                                           "dbname",
                                           "client_encoding",
                                           nullptr};
    const std::array<const char*, 9> values{
        "3", "10000", "5", "2", "read-write", "numberyard-server", text.constData(), "UTF8", nullptr};
    return PQconnectdbParams(names.data(), values.data(), 1);
}

} // namespace

Session::Session(const QString& url) : m_connection(connectTo(url), PQfinish) {
    if (PQstatus(m_connection.get()) != CONNECTION_OK)
        throw refusal(PQerrorMessage(m_connection.get()));
    PQsetNoticeProcessor(m_connection.get(), [](void*, const char*) {}, nullptr);
    execute(sessionSettings);
}

Session::~Session() = default;

Session::Result Session::checked(pg_result* result) const {
    Result owned(result, PQclear);
    if (const ExecStatusType status = PQresultStatus(result);
        status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK)
        return owned;
    // The rest of the message may quote a row.
    const char* primary = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    throw refusal(primary ? primary : PQerrorMessage(m_connection.get()));
}

void Session::execute(const QString& sql) {
    std::ignore = checked(PQexec(m_connection.get(), sql.toUtf8().constData()));
}

int Session::run(const QString& sql, const QVariantList& values, const Connection::RowReader& readRow) {
    QByteArray name = m_prepared.value(sql);
    if (name.isEmpty()) {
        name = 's' + QByteArray::number(m_prepared.size());
        std::ignore = checked(
            PQprepare(m_connection.get(), name.constData(), inPostgresSql(sql).constData(), 0, nullptr));
        m_prepared[sql] = name;
    }
    QByteArrayList bytes;
    bytes.reserve(values.size());
    std::vector<const char*> starts;
    std::vector<int> lengths;
    std::vector<int> binary;
    for (const QVariant& value : values) {
        bytes << value.toByteArray();
        starts.push_back(value.isValid() ? bytes.last().constData() : nullptr);
        lengths.push_back(static_cast<int>(bytes.last().size()));
        binary.push_back(value.typeId() == QMetaType::QByteArray ? 1 : 0);
    }
    const Result result =
        checked(PQexecPrepared(m_connection.get(), name.constData(), static_cast<int>(values.size()),
                               starts.data(), lengths.data(), binary.data(), 1));
    for (int row = 0; readRow && row < PQntuples(result.get()); ++row)
        readRow(ResultRow(*result, row));
    return QByteArrayView(PQcmdTuples(result.get())).toInt();
}

void Session::enter(const QString& schema) {
    if (m_schema == schema)
        return;
    m_schema.clear();
    execute("SET search_path = "_L1 + schema);
    m_schema = schema;
}

bool Session::isReady() const {
    return PQtransactionStatus(m_connection.get()) == PQTRANS_IDLE;
}

bool Session::isDead() const {
    return PQstatus(m_connection.get()) != CONNECTION_OK;
}

QByteArrayList Session::takeNotices() {
    if (!PQconsumeInput(m_connection.get()))
        throw refusal(PQerrorMessage(m_connection.get()));
    QByteArrayList notices;
    while (PGnotify* notice = PQnotifies(m_connection.get())) {
        if (notice->be_pid != PQbackendPID(m_connection.get()))
            notices << notice->extra;
        PQfreemem(notice);
    }
    return notices;
}

} // namespace numberyard::postgres
