// The plugin that brings in Qt Network, so that the programs start without it.
#include "core/fetch/download_plugin.h"

#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QSslSocket>
#include <QTimer>

#include <memory>
#include <optional>

namespace pasapas {
namespace {

bool hasTls()
{
#ifndef QT_NO_SSL
    return QSslSocket::supportsSsl();
#else
    return false;
#endif
}

QNetworkRequest requestFor(const QUrl& url, const DownloadLimits& limits)
{
    QNetworkRequest request(url);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::SameOriginRedirectPolicy);
    request.setMaximumRedirectsAllowed(limits.redirects);
    for (const auto attribute :
         {QNetworkRequest::CookieLoadControlAttribute, QNetworkRequest::CookieSaveControlAttribute})
        request.setAttribute(attribute, QNetworkRequest::Manual);
    request.setHeader(QNetworkRequest::UserAgentHeader, QByteArray("pasapas/" PASAPAS_VERSION));
    // Qt would tell the player's language.
    request.setRawHeader("Accept-Language", "*");
    // With this Qt unpacks nothing, so a small reply cannot swell.
    request.setRawHeader("Accept-Encoding", "identity");
    return request;
}

Download::End endOf(QNetworkReply::NetworkError error, int status)
{
    using enum Download::End;
    if (status / 100 == 3 || error == QNetworkReply::InsecureRedirectError ||
        error == QNetworkReply::TooManyRedirectsError)
        return Redirected;
    if (error == QNetworkReply::SslHandshakeFailedError)
        return Insecure;
    // A reply that began well and broke off is no answer.
    return error == QNetworkReply::NoError || status / 100 > 3 ? Answered : Unreachable;
}

class QtNetworkPlugin final : public DownloadPlugin {
public:
    QtNetworkPlugin() = default;
    virtual ~QtNetworkPlugin() = default;
    Q_DISABLE_COPY_MOVE(QtNetworkPlugin)

    Download get(const QUrl& url, const DownloadLimits& limits, const std::stop_token& stop) const override
    {
        using enum Download::End;
        if (stop.stop_requested())
            return {Stopped};
        if (url.scheme() == u"https" && !hasTls())
            return {NoTls};
        // It comes first, as it gives a thread that is not Qt's what the others need.
        QEventLoop loop;
        QNetworkAccessManager network;
        if (QHostAddress(url.host()).isLoopback())
            network.setProxy(QNetworkProxy::NoProxy);

        QByteArray body;
        std::optional<Download::End> cutShort;
        const auto giveUp = [&](Download::End end) {
            cutShort = cutShort.value_or(end);
            loop.quit();
        };
        const std::unique_ptr<QNetworkReply> reply(network.get(requestFor(url, limits)));
        const auto take = [&] {
            body += reply->read(limits.bytes + 1 - body.size());
            if (body.size() > limits.bytes)
                giveUp(TooLarge);
        };
        reply->setReadBufferSize(limits.bytes + 1);
        QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, take);
        QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
        QTimer deadline;
        QObject::connect(&deadline, &QTimer::timeout, &loop, [&] { giveUp(TooSlow); });
        deadline.start(limits.time);
        const std::stop_callback onStop(stop, [&] {
            QMetaObject::invokeMethod(
                &loop, [&] { giveUp(Stopped); }, Qt::QueuedConnection);
        });
        loop.exec();

        if (!cutShort && reply->bytesAvailable() > 0)
            take();
        if (cutShort)
            return {*cutShort};
        const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        // The loop also ends when the program quits.
        return {reply->isFinished() ? endOf(reply->error(), status) : Stopped, status, body};
    }
};

} // namespace
} // namespace pasapas

extern "C" Q_DECL_EXPORT const pasapas::DownloadPlugin* pasapasDownload()
{
    static const pasapas::QtNetworkPlugin plugin;
    return &plugin;
}
