// Runs in a page: bare three.js, drawing points, or composing a matrix for each vehicle.
import * as THREE from "three";

window.drawPoints = (count) => {
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(innerWidth, innerHeight);
  document.body.style.cssText = "margin: 0; overflow: hidden";
  document.body.append(renderer.domElement);
  const positions = new THREE.BufferAttribute(
    Float32Array.from({ length: 3 * count }, () => 2 * Math.random() - 1),
    3,
  );
  const geometry = new THREE.BufferGeometry().setAttribute("position", positions);
  const scene = new THREE.Scene().add(
    new THREE.Points(geometry, new THREE.PointsMaterial({ size: 3, sizeAttenuation: false })),
  );
  const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, -2, 2);
  window.drawn = 0;
  renderer.setAnimationLoop(() => {
    for (let at = 0; at < count; at++) positions.array[3 * at] += 1e-4;
    positions.needsUpdate = true;
    renderer.render(scene, camera);
    window.drawn++;
  });
};

/** Milliseconds for each frame, paced like Roadstage's page. */
window.composeMatrices = async (count) => {
  const poses = Float32Array.from({ length: 6 * count }, Math.random);
  const mesh = new THREE.InstancedMesh(new THREE.BoxGeometry(), new THREE.MeshBasicMaterial(), count);
  const vehicle = new THREE.Object3D();
  const compose = (frame) => {
    for (let slot = 0, at = 0; slot < count; slot++, at += 6) {
      vehicle.position.set(poses[at] + frame, poses[at + 1], poses[at + 2]);
      vehicle.rotation.set(poses[at + 3], poses[at + 4], poses[at + 5], "ZYX");
      vehicle.updateMatrix();
      mesh.setMatrixAt(slot, vehicle.matrix);
    }
  };
  const frames = 300;
  let spentMs = 0;
  for (let frame = -100; frame < frames; frame++) {
    if (frame === 0) spentMs = 0;
    await new Promise((resolve) => setTimeout(resolve, 12));
    spentMs -= performance.now();
    compose(frame);
    spentMs += performance.now();
  }
  return spentMs / frames;
};
