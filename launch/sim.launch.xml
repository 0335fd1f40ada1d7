<?xml version="1.0"?>
<!-- The node on its own embedded simulator. -->
<launch>
  <!-- The group keeps these defaults from leaking into a launch file that includes this one. -->
  <group>
    <arg name="robot" default="" description="A robot file with a URDF; by default, the simulated arm."/>
    <arg name="scene" default="" description="The scene file; by default, trash to be sorted."/>
    <arg name="seed" default="0" description="Chooses the looks and places of the scene's objects."/>
    <arg name="confirm" default="false" description="Wait for each plan to be approved."/>
    <arg name="realtime" default="true" description="Move no faster than a real arm."/>
    <arg name="facts" default="" description="A file of the site's own rulings, which win over the model."/>
    <arg name="skills" default="" description="A file that lists skills of your own."/>
    <arg name="model" default="local" description="none, local, a GGUF file, or the URL of an OpenAI-compatible server."/>
    <arg name="model_name" default="" description="The model to ask that server for."/>
    <arg name="params_file" default="$(find-pkg-share coc_arm)/config/node.yaml"
         description="Any other parameters. They win over these arguments."/>
    <arg name="namespace" default="/" description="The namespace of the node, and of the topics and actions that it uses."/>
    <arg name="rviz" default="false" description="Start RViz."/>

    <push-ros-namespace namespace="$(var namespace)"/>
    <node pkg="coc_arm" exec="coc" name="coc" args="node" output="screen">
      <param name="sim" value="embedded"/>
      <param name="robot" value="$(var robot)" type="str"/>
      <param name="scene" value="$(var scene)" type="str"/>
      <param name="seed" value="$(var seed)"/>
      <param name="confirm" value="$(var confirm)"/>
      <param name="realtime" value="$(var realtime)"/>
      <param name="facts" value="$(var facts)" type="str"/>
      <param name="skills" value="$(var skills)" type="str"/>
      <param name="model" value="$(var model)" type="str"/>
      <param name="model_name" value="$(var model_name)" type="str"/>
      <param from="$(var params_file)"/>
    </node>
    <node pkg="rviz2" exec="rviz2" args="-d $(find-pkg-share coc_arm)/config/coc.rviz" if="$(var rviz)"/>
  </group>
  <!-- What an include is given outlives it, and a later arm would take it for its own. -->
  <let name="confirm" value="true"/>
  <let name="speed" value="0.1"/>
</launch>
