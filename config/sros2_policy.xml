<?xml version="1.0" encoding="UTF-8"?>
<!-- Who may hear and command the robot. docs/security.md shows how to use it. -->
<policy version="0.2.0">
  <enclaves>
    <!-- The dialog nodes. They share one profile, which names every node's own services by a pattern. -->
    <enclave path="/dialog">
      <profiles>
        <profile ns="/dialog" node="manager">
          <topics publish="ALLOW" subscribe="ALLOW">
            <topic>/dialog/*</topic>
            <topic>/diagnostics</topic>
            <topic>/parameter_events</topic>
          </topics>
          <topics publish="ALLOW">
            <topic>/rosout</topic>
            <topic>/intents</topic>
          </topics>
          <topics subscribe="ALLOW">
            <topic>/clock</topic>
            <topic>/humans/voices/*</topic>
            <!-- Add your camera's topic, if it is not /dialog/image. -->
          </topics>
          <services reply="ALLOW" request="ALLOW">
            <service>/dialog/*</service>
          </services>
          <actions call="ALLOW">
            <!-- List what your domain file's tasks run, and the say_action. The robot can command nothing else. -->
            <action>/navigate_to_pose</action>
          </actions>
        </profile>
      </profiles>
    </enclave>
    <!-- A program that may command the robot: it can type to it, ask through it, and read the replies. -->
    <enclave path="/dialog_operator">
      <profiles>
        <profile ns="/" node="operator">
          <topics publish="ALLOW">
            <topic>/dialog/text_in</topic>
            <topic>/rosout</topic>
            <topic>/parameter_events</topic>
          </topics>
          <topics subscribe="ALLOW">
            <topic>/dialog/decision</topic>
            <topic>/dialog/text_out</topic>
            <topic>/dialog/command</topic>
            <topic>/dialog/command_status</topic>
            <topic>/diagnostics</topic>
            <topic>/parameter_events</topic>
          </topics>
          <services reply="ALLOW">
            <service>~/*</service>
            <service>/_ros2cli_*</service>
          </services>
          <actions call="ALLOW">
            <action>/dialog/ask</action>
          </actions>
        </profile>
      </profiles>
    </enclave>
    <!-- A dashboard that sees the nodes' health, and nothing that anyone says. -->
    <enclave path="/dialog_monitor">
      <profiles>
        <profile ns="/" node="monitor">
          <topics publish="ALLOW">
            <topic>/rosout</topic>
            <topic>/parameter_events</topic>
          </topics>
          <topics subscribe="ALLOW">
            <topic>/diagnostics</topic>
            <topic>/dialog/heartbeat</topic>
            <topic>/parameter_events</topic>
          </topics>
          <services reply="ALLOW">
            <service>~/*</service>
            <service>/_ros2cli_*</service>
          </services>
        </profile>
      </profiles>
    </enclave>
  </enclaves>
</policy>
