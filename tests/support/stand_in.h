#pragma once

#include <QByteArrayList>
#include <QHash>
#include <QMutex>
#include <QThread>

#include <atomic>

class QTcpServer;
class QTcpSocket;

namespace pasapas::test {

/// While it lives, a server on the loopback address takes SudokuPad's place, for this program and those that it starts.
/// It has a thread of its own, so a test may block. An id that it was not told of is not found.
class StandIn {
public:
    StandIn();
    ~StandIn();
    Q_DISABLE_COPY_MOVE(StandIn)

    /// Such as `http://127.0.0.1:1234`.
    QByteArray address() const { return address_; }
    /// The id is as it stands in the request. Each header ends in CR LF.
    void answer(const QByteArray& id, const QByteArray& body, int status = 200, const QByteArray& headers = {});
    /// Sends just these bytes, and leaves the connection open.
    void stall(const QByteArray& id, const QByteArray& bytes = {});
    /// Keeps its port, and refuses every connection.
    void goOffline();

    /// Each with its headers.
    QByteArrayList requests() const;
    int openConnections() const { return open_; }

    /// A puzzle line as SudokuPad would send it.
    static QByteArray payloadOf(const char* line);

private:
    struct Reply {
        QByteArray bytes;
        bool closes = true;
    };

    static Reply replyOf(const QByteArray& body, int status, const QByteArray& headers);
    void serve(QTcpSocket* socket);

    QThread thread_;
    QTcpServer* server_;
    QByteArray address_;
    QByteArray before_;
    mutable QMutex mutex_;
    QHash<QByteArray, Reply> replies_;
    QByteArrayList requests_;
    std::atomic<int> open_ = 0;
};

} // namespace pasapas::test
