#include "tests/support/stand_in.h"

#include "core/fetch/fetcher.h"
#include "core/formats/fpuzzles/puzzle_links.h"
#include "tests/support/puzzles.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace pasapas::test {

StandIn::StandIn() : server_(new QTcpServer), before_(qgetenv(Fetcher::standInVariable))
{
    if (!server_->listen(QHostAddress::LocalHost))
        qFatal("The stand-in cannot listen");
    address_ = "http://127.0.0.1:" + QByteArray::number(server_->serverPort());
    QObject::connect(server_, &QTcpServer::newConnection, server_, [this] {
        while (QTcpSocket* socket = server_->nextPendingConnection()) {
            ++open_;
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(socket); });
            QObject::connect(socket, &QTcpSocket::disconnected, socket, [this] { --open_; });
        }
    });
    server_->moveToThread(&thread_);
    QObject::connect(&thread_, &QThread::finished, server_, &QObject::deleteLater);
    thread_.start();
    qputenv(Fetcher::standInVariable, address_);
}

StandIn::~StandIn()
{
    qputenv(Fetcher::standInVariable, before_);
    thread_.quit();
    thread_.wait();
}

StandIn::Reply StandIn::replyOf(const QByteArray& body, int status, const QByteArray& headers)
{
    return {"HTTP/1.1 " + QByteArray::number(status) + " Stand-in\r\nConnection: close\r\nContent-Length: " +
            QByteArray::number(body.size()) + "\r\n" + headers + "\r\n" + body};
}

void StandIn::answer(const QByteArray& id, const QByteArray& body, int status, const QByteArray& headers)
{
    const QMutexLocker lock(&mutex_);
    replies_.insert("/api/puzzle/" + id, replyOf(body, status, headers));
}

void StandIn::stall(const QByteArray& id, const QByteArray& bytes)
{
    const QMutexLocker lock(&mutex_);
    replies_.insert("/api/puzzle/" + id, {bytes, false});
}

void StandIn::goOffline()
{
    const auto refuse = [this] {
        const quint16 port = server_->serverPort();
        server_->close();
        if (!(new QTcpSocket(server_))->bind(QHostAddress::LocalHost, port, QTcpSocket::ReuseAddressHint))
            qFatal("The stand-in lost its port");
    };
    QMetaObject::invokeMethod(server_, refuse, Qt::BlockingQueuedConnection);
}

QByteArrayList StandIn::requests() const
{
    const QMutexLocker lock(&mutex_);
    return requests_;
}

void StandIn::serve(QTcpSocket* socket)
{
    const QByteArray arrived = socket->peek(socket->bytesAvailable());
    // What is not HTTP, such as a greeting of TLS, is answered at once.
    if (arrived.startsWith('G') && !arrived.endsWith("\r\n\r\n"))
        return;
    const QMutexLocker lock(&mutex_);
    requests_ << socket->readAll();
    const Reply reply = replies_.value(arrived.split(' ').value(1), replyOf("Not found", 404, {}));
    socket->write(reply.bytes);
    if (reply.closes)
        socket->disconnectFromHost();
}

QByteArray StandIn::payloadOf(const char* line)
{
    const QString link = PuzzleLinks::write({.puzzle = puzzleOf(line)}).trimmed();
    return QByteArray::fromPercentEncoding(link.section(u'/', -1).toUtf8());
}

} // namespace pasapas::test
