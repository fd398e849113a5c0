# Plays one experiment in eight shards, which deliver their games to the statistics service.
# docs/balance.md says what it needs. A shard that is run again resumes, and counts once.
apiVersion: batch/v1
kind: Job
metadata:
  name: railhead-experiment
  labels:
    app.kubernetes.io/name: railhead
    app.kubernetes.io/component: experiment
spec:
  completionMode: Indexed
  completions: 8  # the same as --shards
  parallelism: 8
  backoffLimitPerIndex: 4
  podFailurePolicy:
    rules:
      # An eviction is no fault of the shard.
      - action: Ignore
        onPodConditions:
          - type: DisruptionTarget
      # Wrong flags stay wrong.
      - action: FailJob
        onExitCodes: {operator: In, values: [2]}
  ttlSecondsAfterFinished: 86400
  template:
    metadata:
      labels:
        app.kubernetes.io/name: railhead
        app.kubernetes.io/component: experiment
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      enableServiceLinks: false
      # There is nothing to save on the way out.
      terminationGracePeriodSeconds: 1
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: shard
          image: railhead:local
          command: [railhead, experiment, run, /experiment/experiment.json]
          # A pod sees all of its node's cores, so --threads follows the request below.
          args: [--store, --shards=8, --threads=2]
          env:
            - name: RAILHEAD_STATISTICS_ADDRESS
              value: railhead-statistics:18603
            - name: RAILHEAD_TOKEN
              valueFrom:
                secretKeyRef: {name: railhead-experiment, key: token}
          resources:
            requests: {cpu: "2", memory: 128Mi}
            limits: {cpu: "2", memory: 512Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: experiment, mountPath: /experiment, readOnly: true}
      volumes:
        - name: experiment
          configMap: {name: railhead-experiment}
