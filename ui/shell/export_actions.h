#pragma once

#include "ui/shell/exporter.h"
#include <QObject>

namespace pasapas {

class Pages;
class Session;

struct WindowActions;

/// Carries out Copy, Export, Save a copy and Print on the page that is showing.
class ExportActions : public QObject {
    Q_OBJECT

public:
    ExportActions(const WindowActions& actions, Pages& pages, Settings& settings, Session& session);

    Exporter& exporter() { return exporter_; }

private:
    /// Whether a format can hold the puzzle. If not, it says so.
    bool suits(Format format);
    void report(const Exporter::Result& result);

    Pages& pages_;
    Settings& settings_;
    Exporter exporter_;
};

} // namespace pasapas
