runtime: container
build:
  dockerfile: Dockerfile
  dockerBuildPath: .
startCommand:
  type: http
  configSchema:
    type: object
    properties:
      toolsets:
        type: string
        title: Toolsets
        description: Comma-separated, such as todos,timers. Empty means all.
  exampleConfig:
    toolsets: todos,agenda,timers
