<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pasapas-game">
    <comment>Pas a Pas game</comment>
    <comment xml:lang="ca">partida de Pas a Pas</comment>
    <comment xml:lang="es">partida de Pas a Pas</comment>
    <sub-class-of type="application/json"/>
    <icon name="pasapas"/>
    <glob pattern="*.pasapas"/>
  </mime-type>
</mime-info>
