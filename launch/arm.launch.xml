<?xml version="1.0"?>
<!-- The node, on an arm and a camera whose drivers you start yourself. Nothing moves at start-up. -->
<launch>
  <!-- The group keeps these defaults from leaking into a launch file that includes this one. -->
  <group>
    <arg name="robot" description="The robot file; start from one in config/robots."/>
    <arg name="scene" default="" description="A scene file whose objects perception is taught."/>
    <arg name="confirm" default="true" description="Wait for each plan to be approved."/>
    <arg name="speed" default="0.1" description="The share of the joints' speed limits to use, up to 1."/>
    <arg name="use_sim_time" default="false" description="Take the time from /clock."/>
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
      <param name="robot" value="$(var robot)" type="str"/>
      <param name="scene" value="$(var scene)" type="str"/>
      <param name="confirm" value="$(var confirm)"/>
      <param name="speed" value="$(var speed)"/>
      <param name="use_sim_time" value="$(var use_sim_time)"/>
      <param name="facts" value="$(var facts)" type="str"/>
      <param name="skills" value="$(var skills)" type="str"/>
      <param name="model" value="$(var model)" type="str"/>
      <param name="model_name" value="$(var model_name)" type="str"/>
      <param from="$(var params_file)"/>
    </node>
    <node pkg="rviz2" exec="rviz2" args="-d $(find-pkg-share coc_arm)/config/coc.rviz" if="$(var rviz)">
      <param name="use_sim_time" value="$(var use_sim_time)"/>
    </node>
  </group>
  <!-- What an include is given outlives it, and a later arm would take it for its own. -->
  <let name="confirm" value="true"/>
  <let name="speed" value="0.1"/>
</launch>
